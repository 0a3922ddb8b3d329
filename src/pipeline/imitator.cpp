#include "pipeline/imitator.h"

#include "pipeline/knob.h"
#include "tracing/trace.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostRehearsed = 8;
constexpr float kMostCorrection = 0.5F;  // pixels

float freedom_for(char32_t character) {
  return script_of(character) == kLatin ? knob("FL", 0.5F) : knob("FH", 0);
}

}  // namespace

Imitator::Imitator(const Model& model, const Candidate& content, std::span<const Glyph> samples)
    : model_(&model),
      samples_(glyphs_in(*content.face, samples)),
      fitted_(*content.face, samples_, content.match.slant),
      outliner_(samples_, fitted_) {
  std::vector<FieldPair> pairs;
  pairs.reserve(samples_.size());
  for (const Glyph& sample : samples_) pairs.push_back(fitted_.paired(sample));
  std::vector<std::shared_ptr<const Model::Evidence>> evidence;
  for (const FieldPair& pair : pairs) evidence.push_back(model.study(pair));
  style_ = model.style(evidence, freedom_for(samples_.front().character));
  if (pairs.size() > 1) rehearse(pairs, evidence);
}

void Imitator::rehearse(std::span<const FieldPair> pairs,
                        std::span<const std::shared_ptr<const Model::Evidence>> evidence) {
  const std::size_t count = std::min(pairs.size(), kMostRehearsed);
  float lacking = 0;
  for (std::size_t turn = 0; turn < count; ++turn) {
    const std::size_t i = turn * pairs.size() / count;
    std::vector others(evidence.begin(), evidence.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    const auto style = model_->style(others, freedom_for(samples_[i].character));
    const Field drawn =
        model_->paint(*style, warped(pairs[i].content, model_->move(*style, pairs[i].content)));
    rehearsal_score_ += shared_ink(drawn, pairs[i].style) / count;
    lacking += (stroke_width(trace(pairs[i].style)) - stroke_width(trace(drawn))) / count;
  }
  thickening_ = std::clamp(lacking / 2 * knob("CAL", 1), -kMostCorrection, kMostCorrection);
}

std::vector<Glyph> Imitator::draw(std::u32string_view characters) const {
  std::vector<Field> contents;
  std::vector<Transform> to_pixels;
  for (const char32_t character : characters) {
    FramedContent framed = fitted_.framed(character);
    contents.push_back(std::move(framed.field));
    to_pixels.push_back(framed.to_pixels);
  }
  std::vector<Field> drawn;
  for (const Field& content : contents)
    drawn.push_back(model_->paint(*style_, warped(content, model_->move(*style_, content))));
  std::vector<Glyph> glyphs;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    for (float& value : drawn[i].values) value += thickening_;
    glyphs.push_back(outliner_.glyph(drawn[i], to_pixels[i], fitted_.glyph(characters[i])));
  }
  return glyphs;
}

}  // namespace fewfont
