#include "synthesis/drawing/outliner.h"

namespace fewfont {
namespace {

/// A drawing counts as blank below this share of its content glyph's size.
constexpr float kLeastInkKept = 0.4F;

float pixel_for(std::span<const Glyph> samples, const FittedFace& fitted) {
  return fitted.scale() / fitted.face().info().frames[script_of(samples.front().character)].scale;
}

/// Whether some long line nearly runs in the direction but not quite, as an M's legs may.
/// `outline` is in pixels.
bool has_splay(const Outline& outline, Point direction) {
  constexpr float kLongLine = 8;
  constexpr float kLeastSplay = 0.012F;  // sines
  constexpr float kMostSplay = 0.15F;
  bool found = false;
  for (const Contour& contour : outline) {
    Point from;
    const auto line = [&](Point to) {
      const float sine = std::abs(cross(unit(to - from), direction));
      found |= length(to - from) > kLongLine && sine > kLeastSplay && sine < kMostSplay;
      from = to;
    };
    walk(
        contour, [&](Point start) { from = start; }, line,
        [&](Point /*control*/, Point end) { from = end; });
  }
  return found;
}

}  // namespace

Outliner::Outliner(std::span<const Glyph> samples, const FittedFace& fitted,
                   SpacerFactory spacer_for, std::vector<const Glyph*> donors)
    : pixel_(pixel_for(samples, fitted)),
      regularity_(regularity_of(samples, pixel_)),
      spaced_(spacer_for(samples, fitted)),
      donors_(std::move(donors)) {}

DrawnGlyph Outliner::glyph(const Field& drawn, const Transform& to_pixels,
                           const Glyph& content) const {
  TraceOptions options = regularity_.trace_options();
  // Where the content's lines are all level or upright, one that leans a little is a wobble.
  const Outline model = transformed(content.outline, Transform::scaling(1 / pixel_));
  const float firmness = 1 + regularity_.exactness();
  if (!has_splay(model, {1, 0})) options.levelling *= firmness;
  if (!has_splay(model, unit({options.slant, 1}))) {
    options.righting *= firmness;
    options.steepest *= firmness;
  }
  const float fineness = static_cast<float>(drawn.width) / kFrameSize;
  options.tolerance *= std::max(1.0F, fineness);
  options.least_area *= fineness * fineness;
  Outline outline = transformed(trace(drawn, options), to_pixels.inverse());
  const Box box = bounds(outline);
  const Box expected = bounds(content.outline);
  // The painter can erase a sign that is much smaller than any it has learned from.
  const bool is_blank = box.empty() || box.width() + box.height() <
                                           kLeastInkKept * (expected.width() + expected.height());
  if (is_blank) {
    outline = content.outline;
  } else if (!donors_.empty()) {
    std::call_once(grafter_made_, [&] { grafter_.emplace(donors_, regularity_, pixel_); });
    outline = grafter_->grafted(outline);
  }
  return {spaced_(std::move(outline), content), is_blank};
}

}  // namespace fewfont
