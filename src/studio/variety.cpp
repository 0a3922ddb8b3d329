#include "studio/variety.h"

#include "core/geometry/field.h"

namespace fewfont {
namespace {

constexpr int kSide = 48;

/// Stretched to fill the field, since a change of form matters more than one of size.
Field form_of(const Outline& outline) {
  const Box box = bounds(outline);
  const Transform filling = Transform::shifting({-box.left, -box.bottom})
                                .then({kSide / box.width(), kSide / box.height()});
  return distance_field(transformed(outline, filling), kSide, kSide, kSide);
}

float difference(const Field& a, const Field& b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.values.size(); ++i)
    sum += (a.values[i] - b.values[i]) * (a.values[i] - b.values[i]);
  return sum;
}

}  // namespace

std::set<int> most_varied(std::span<const Outline> outlines, std::set<int> picked,
                          std::size_t count) {
  std::vector<Field> forms;
  for (const Outline& outline : outlines) forms.push_back(form_of(outline));
  while (picked.size() < count) {
    std::vector<float> nearest(forms.size(), std::numeric_limits<float>::max());
    for (std::size_t i = 0; i < forms.size(); ++i) {
      for (const int other : picked)
        nearest[i] = std::min(nearest[i], difference(forms[i], forms[other]));
    }
    const auto farthest = std::ranges::max_element(nearest);
    if (*farthest == 0) break;
    picked.insert(static_cast<int>(farthest - nearest.begin()));
  }
  return picked;
}

}  // namespace fewfont
