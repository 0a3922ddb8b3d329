#include "pipeline/imitator.h"

#include "pipeline/guard.h"
#include "tracing/topology.h"
#include "tracing/trace.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostRehearsed = 8;
constexpr int kMostFaults = 2;
constexpr float kMostCorrection = 0.5F;  // pixels
/// Of the samples, that must have their content's pieces and holes.
constexpr float kLeastBuiltAlike = 0.6F;

/// The mover places a Latin letter's few strokes well enough for the painter to redraw them. In a
/// crowded square it would smear them.
constexpr PerScript<float> kFreedom = {1, 0.3F, 0.3F};

}  // namespace

Imitator::Imitator(const Model& model, const Candidate& content, std::span<const Glyph> telling,
                   std::span<const Glyph> all, Script script)
    : model_(model),
      samples_(glyphs_in(*content.face, telling)),
      fitted_(*content.face, samples_, content.match.slant),
      outliner_(samples_, fitted_),
      bank_(model, fitted_, all, script),
      freedom_(kFreedom[script]) {
  std::vector<FieldPair> pairs;
  std::vector<std::shared_ptr<const Model::Evidence>> evidence;
  for (const Glyph& sample : samples_) {
    pairs.push_back(fitted_.paired(sample));
    evidence.push_back(model.study(pairs.back()));
  }
  style_ = model.style(evidence, freedom_);
  if (pairs.size() > 1) rehearse(pairs, evidence);
}

void Imitator::rehearse(std::span<const FieldPair> pairs,
                        std::span<const std::shared_ptr<const Model::Evidence>> evidence) {
  const std::size_t count = std::min(pairs.size(), kMostRehearsed);
  float lacking = 0;
  float built_alike = 0;
  for (std::size_t turn = 0; turn < count; ++turn) {
    const std::size_t i = turn * pairs.size() / count;
    const auto& [truth, content] = pairs[i];
    std::vector others(evidence.begin(), evidence.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    const auto style = model_.style(others, freedom_);
    const Field drawn = model_.paint(*style, warped(content, model_.move(*style, content)));
    rehearsal_score_ += shared_ink(drawn, truth) / count;
    lacking += (stroke_width(trace(truth)) - stroke_width(trace(drawn))) / count;
    const Topology right = topology_of(truth);
    const Topology made = topology_of(drawn);
    const int faults = std::abs(made.pieces - right.pieces) + std::abs(made.holes - right.holes);
    rehearsal_faults_ += std::min(faults, kMostFaults) / static_cast<float>(count);
    built_alike += right == topology_of(content) ? 1.0F / count : 0;
  }
  thickening_ = std::clamp(lacking / 2, -kMostCorrection, kMostCorrection);
  built_like_content_ = built_alike >= kLeastBuiltAlike;
}

Sketch Imitator::sketch(char32_t character) const {
  const auto [content, to_pixels] = fitted_.framed(character);
  Sketch sketch{character, {}, to_pixels, style_, std::nullopt};
  if (const std::optional<SampleBank::Pick> pick = bank_.pick_for(character)) {
    sketch.style = model_.style(pick->evidence, freedom_);
    sketch.likeness_of_samples = pick->likeness;
  }
  sketch.field = warped(content, model_.move(*sketch.style, content));
  return sketch;
}

Glyph Imitator::paint(const Sketch& sketch) const {
  Field painted = model_.paint(*sketch.style, sketch.field);
  for (float& value : painted.values) value += thickening_;
  keep_strokes(painted, sketch.field, script_of(sketch.character), built_like_content_);
  return outliner_.glyph(painted, sketch.to_pixels, fitted_.glyph(sketch.character));
}

}  // namespace fewfont
