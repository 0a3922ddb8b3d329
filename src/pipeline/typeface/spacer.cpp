#include "pipeline/typeface/spacer.h"

#include "finishing/spacing/spacing.h"

namespace fewfont {

Spacer spacer_for(std::span<const Glyph> samples, const FittedFace& content) {
  std::vector<Glyph> contents;
  for (const Glyph& sample : samples) contents.push_back(content.glyph(sample.character));
  for (const char32_t c : kSpacingReferences) {
    if (content.face().has(c)) contents.push_back(content.glyph(c));
  }
  const float em = content.scale() * content.face().info().units_per_em;
  const std::optional<SquareMetrics>& hangul = content.squares(kHangul);
  return std::bind_front(&Spacing::spaced,
                         Spacing(samples, contents, em, hangul && hangul->is_proportional));
}

}  // namespace fewfont
