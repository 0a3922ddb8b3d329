#include "pipeline/imitator.h"

#include "pipeline/guard.h"

namespace fewfont {

namespace {

/// With no more than this, painting again without any would change little.
constexpr float kSlightFreedom = 0.3F;

}  // namespace

Imitator::Imitator(const Model& model, const Candidate& content, std::span<const Glyph> telling,
                   std::span<const Glyph> all, Script script)
    : model_(model),
      samples_(glyphs_in(*content.face, telling)),
      fitted_(*content.face, samples_, content.match.slant),
      outliner_(samples_, fitted_),
      bank_(model, fitted_, all, script) {
  std::vector<FieldPair> pairs;
  std::vector<std::shared_ptr<const Model::Evidence>> evidence;
  for (const Glyph& sample : samples_) {
    pairs.push_back(fitted_.paired(sample));
    evidence.push_back(model.study(pairs.back()));
  }
  style_ = model.style(evidence);
  rehearsal_ = rehearse(model, pairs, evidence, script);
}

Sketch Imitator::sketch(char32_t character) const {
  const auto [content, to_pixels] = fitted_.framed(character);
  Sketch sketch{character, {}, to_pixels, style_, std::nullopt};
  if (const std::optional<SampleBank::Pick> pick = bank_.pick_for(character)) {
    sketch.style = model_.style(pick->evidence);
    sketch.likeness_of_samples = pick->likeness;
  }
  sketch.field = warped(content, model_.move(*sketch.style, content));
  return sketch;
}

Glyph Imitator::paint(const Sketch& sketch) const {
  const auto painted_with = [&](float freedom) {
    Field field = model_.paint(*sketch.style, sketch.field, freedom);
    for (float& value : field.values) value += rehearsal_.thickening;
    return field;
  };
  const Guard guard(sketch.field, sketch.character, rehearsal_.may_break);
  Field painted = painted_with(rehearsal_.freedom);
  if (!guard.accepts(painted)) {
    if (rehearsal_.freedom > kSlightFreedom) painted = painted_with(0);
    guard.mend(painted);
  }
  return outliner_.glyph(painted, sketch.to_pixels, fitted_.glyph(sketch.character));
}

}  // namespace fewfont
