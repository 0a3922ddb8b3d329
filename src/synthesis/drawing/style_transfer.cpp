#include "synthesis/drawing/style_transfer.h"

#include "synthesis/drawing/topology_check.h"

namespace fewfont {

namespace {

/// The freedom up to which painting again without any would change little.
constexpr float kSlightFreedom = 0.3F;

/// The samples of the script or, if there are none, all.
std::vector<const Glyph*> donors_among(std::span<const Glyph> samples, Script script) {
  const auto is_of_script = [&](const Glyph& glyph) {
    return script_of(glyph.character) == script;
  };
  const bool has_script = std::ranges::any_of(samples, is_of_script);
  std::vector<const Glyph*> donors;
  for (const Glyph& sample : samples) {
    if (!has_script || is_of_script(sample)) donors.push_back(&sample);
  }
  return donors;
}

}  // namespace

StyleTransfer::StyleTransfer(const DrawingContext& context, const Candidate& content,
                             std::span<const Glyph> references, Script script,
                             const std::optional<SquareMetrics>& squares,
                             const std::optional<Calibration>& known)
    : model_(context.model),
      samples_(glyphs_in(*content.face, references)),
      fitted_(
          FittedFace(*content.face, samples_, content.match.slant).with_squares(squares, script)),
      outliner_(samples_, fitted_, context.spacer_for, donors_among(context.samples, script)),
      retrieval_(model_, fitted_, context.samples, script) {
  std::vector<FieldPair> pairs;
  std::vector<std::shared_ptr<const Model::StyleTokens>> tokens;
  for (const Glyph& sample : samples_) {
    pairs.push_back(fitted_.paired(sample));
    tokens.push_back(model_.encode(pairs.back()));
  }
  style_ = model_.style(tokens);
  calibration_ = known ? *known : calibrate(model_, pairs, tokens, script);
}

MovedGlyph StyleTransfer::move(char32_t character) const {
  const auto [content, to_pixels] = fitted_.framed(character);
  MovedGlyph moved{character, {}, to_pixels, style_, std::nullopt};
  if (const std::optional<SampleRetrieval::Pick> pick = retrieval_.pick_for(character)) {
    moved.style = model_.style(pick->tokens);
    moved.likeness_of_samples = pick->likeness;
  }
  moved.field = warped(content, model_.move(*moved.style, content));
  return moved;
}

DrawnGlyph StyleTransfer::paint(const MovedGlyph& moved) const {
  const auto painted_with = [&](float freedom) {
    Field field = model_.paint(*moved.style, moved.field, freedom);
    for (float& value : field.values) value += calibration_.thickening;
    return field;
  };
  const TopologyCheck check(moved.field, moved.character, calibration_.may_break);
  Field painted = painted_with(calibration_.freedom);
  if (!check.accepts(painted)) {
    if (calibration_.freedom > kSlightFreedom) painted = painted_with(0);
    check.mend(painted);
  }
  return outliner_.glyph(painted, moved.to_pixels, fitted_.glyph(moved.character));
}

}  // namespace fewfont
