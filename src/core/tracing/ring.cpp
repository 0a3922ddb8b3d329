#include "core/tracing/ring.h"

namespace fewfont {

Ring::Ring(const Polygon& polygon) {
  constexpr int kFewestPoints = 16;
  std::vector<float> lengths(polygon.size());
  const auto after = [&](std::size_t i) { return polygon[i + 1 == polygon.size() ? 0 : i + 1]; };
  double total = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i)
    total += lengths[i] = length(after(i) - polygon[i]);
  size_ = std::max(kFewestPoints, steps(static_cast<float>(total)));
  points_.resize(4 * static_cast<std::size_t>(size_));
  const auto step = static_cast<float>(total / size_);
  std::size_t edge = 0;
  float walked = 0;  // along that edge
  for (int i = 0; i < size_; ++i, walked += step) {
    while (walked >= lengths[edge] && edge + 1 < polygon.size()) walked -= lengths[edge++];
    points_[i] = lerp(polygon[edge], after(edge), walked / std::max(lengths[edge], 1e-9F));
  }
  for (int turn = 1; turn < 4; ++turn)
    std::copy_n(points_.begin(), size_, points_.begin() + turn * size_);
}

}  // namespace fewfont
