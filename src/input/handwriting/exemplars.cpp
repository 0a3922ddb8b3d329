#include "input/handwriting/exemplars.h"

#include "core/base/spread.h"
#include "core/geometry/measures.h"
#include "input/images/filters.h"
#include "input/images/strays.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostMeasured = 16;  // faces; sizes and parts vary less than shapes
constexpr std::size_t kMostRivals = 48;
constexpr std::size_t kFewestRivals = 3;

/// A pen has one weight whatever the character, and hands differ much in width.
Descriptor shape_of(const Outline& outline) {
  Descriptor shape = describe(outline);
  shape.log_weight = 0;
  shape.log_aspect = std::clamp(shape.log_aspect, -1.5F, 1.5F) / 2;
  return shape;
}

}  // namespace

Exemplars::Exemplars(std::span<const Face> library, std::u32string_view characters,
                     std::size_t most_faces) {
  std::vector<std::pair<const char32_t, Look>*> entries;
  for (const char32_t c : characters) {
    if (const auto [entry, is_new] = looks_.try_emplace(c); is_new) entries.push_back(&*entry);
  }
  parallel_for(entries.size(), [&](std::size_t entry) {
    auto& [character, look] = *entries[entry];
    const std::vector<const Face*> faces = some_with(library, character, most_faces);
    const std::size_t count = faces.size();
    if (count == 0) return;
    std::vector<float> sizes;
    std::vector<float> widths;
    std::vector<float> heights;
    std::size_t in_parts = 0;
    std::size_t dotted = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Face& face = *faces[i];
      const Outline outline = face.glyph(character).outline;
      look.shapes.push_back(shape_of(outline));
      if (i % (1 + (count - 1) / kMostMeasured) != 0) continue;
      sizes.push_back(size_of(outline) / face.info().units_per_em);
      widths.push_back(bounds(outline).width() / face.info().units_per_em);
      heights.push_back(bounds(outline).height() / face.info().units_per_em);
      const float generous = 2 * stroke_width(outline);
      dotted += std::ranges::any_of(outline, [&](const Contour& c) { return is_dot(c, generous); });
      in_parts +=
          std::ranges::count_if(outline, [](const Contour& c) { return area(Outline{c}) > 0; }) > 1;
    }
    look.size = quantile(sizes, 0.5F);
    look.box = {quantile(widths, 0.5F), quantile(heights, 0.5F)};
    look.has_dots = 4 * dotted > sizes.size();
    look.has_parts = script_of(character) != kLatin || 4 * in_parts > sizes.size();
  });
}

float Exemplars::Look::misfit(const Descriptor& shape) const {
  float least = shapes.empty() ? 0 : std::numeric_limits<float>::max();
  for (const Descriptor& other : shapes) least = std::min(least, distance(shape, other));
  return least;
}

bool Exemplars::is_small(char32_t character) const {
  return looks_.at(character).size < 0.38F;
}

bool Exemplars::has_parts(char32_t character) const {
  return looks_.at(character).has_parts;
}

bool Exemplars::has_dots(char32_t character) const {
  return looks_.at(character).has_dots;
}

std::optional<Point> Exemplars::usual_size(char32_t character) const {
  return looks_.at(character).box;
}

float Exemplars::misfit(const Glyph& glyph) const {
  return looks_.at(glyph.character).misfit(shape_of(glyph.outline));
}

std::vector<float> Exemplars::misfits_to(const Outline& outline,
                                         std::u32string_view characters) const {
  const Descriptor shape = shape_of(outline);
  std::vector<float> result;
  for (const char32_t c : characters) result.push_back(looks_.at(c).misfit(shape));
  return result;
}

std::vector<float> Exemplars::misfits(std::span<const Outline> outlines,
                                      std::u32string_view text) const {
  std::vector<float> result;
  for (std::size_t i = 0; i < outlines.size(); ++i)
    result.push_back(looks_.at(text[i]).misfit(shape_of(outlines[i])));
  return result;
}

float Exemplars::misfit_in_any_order(std::span<const Outline> outlines) const {
  constexpr std::size_t kMostJudged = 24;
  const std::vector<std::size_t> judged = spread(outlines.size(), kMostJudged);
  float sum = 0;
  for (const std::size_t i : judged) {
    const Descriptor shape = shape_of(outlines[i]);
    float least = 1;
    for (const auto& [character, look] : looks_) {
      if (!look.shapes.empty()) least = std::min(least, look.misfit(shape));
    }
    sum += least;
  }
  return judged.empty() ? 1 : sum / judged.size();
}

std::vector<float> Exemplars::doubts(std::span<const Outline> outlines,
                                     std::u32string_view text) const {
  std::vector<const Look*> rivals;
  for (const auto& [character, look] : looks_) {
    if (!look.shapes.empty() && rivals.size() < kMostRivals) rivals.push_back(&look);
  }
  std::vector<float> result(outlines.size());
  for (std::size_t i = 0; i < outlines.size() && rivals.size() > kFewestRivals; ++i) {
    const Descriptor shape = shape_of(outlines[i]);
    const float own = looks_.at(text[i]).misfit(shape);
    for (const Look* rival : rivals) result[i] += rival->misfit(shape) < own ? 1 : 0;
    result[i] /= static_cast<float>(rivals.size() - 1);
  }
  return result;
}

float Exemplars::usual_scale(std::span<const Glyph> glyphs) const {
  std::vector<float> scales;
  for (const Glyph& glyph : glyphs)
    scales.push_back(1000 * looks_.at(glyph.character).size / size_of(glyph.outline));
  return quantile(scales, 0.5F);
}

}  // namespace fewfont
