#include "spacing/spacing.h"

#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestToTell = 3;
constexpr float kLeastAdvance = 0.5F;  // of the ink's width
constexpr float kLeastMargin = 0.03F;  // of the ink's size

float median(std::vector<float> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// Digits are left out: they share an advance in most proportional fonts too.
std::vector<float> advances_of_letters(std::span<const Glyph> glyphs) {
  std::vector<float> advances;
  for (const Glyph& glyph : glyphs) {
    if (is_typical(glyph.character) ? glyph.character > '9' : is_letter(glyph.character))
      advances.push_back(glyph.advance);
  }
  return advances;
}

}  // namespace

std::optional<float> common_advance(std::span<const Glyph> glyphs) {
  const std::vector<float> advances = advances_of_letters(glyphs);
  if (advances.empty()) return std::nullopt;
  const bool square = script_of(glyphs.front().character) != kLatin;
  const auto [least, most] = std::ranges::minmax(advances);
  if (least != most || least <= 0 || (advances.size() < kFewestToTell && !square))
    return std::nullopt;
  return least;
}

Spacing::Spacing(std::span<const Glyph> samples, std::span<const Glyph> contents)
    : script_(script_of(samples.front().character)) {
  std::vector<float> lefts;
  std::vector<float> rights;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].advance <= 0) continue;
    const Box ours = bounds(samples[i].outline);
    const Box theirs = bounds(contents[i].outline);
    lefts.push_back(ours.left - theirs.left);
    rights.push_back((samples[i].advance - ours.right) - (contents[i].advance - theirs.right));
  }
  if (lefts.empty()) return;
  left_change_ = median(lefts);
  right_change_ = median(rights);
  // One or two syllables of a proportional hand say nothing of the rest.
  if (samples.size() >= kFewestToTell || common_advance(contents))
    fixed_advance_ = common_advance(samples);
}

Glyph Spacing::spaced(Outline outline, const Glyph& content) const {
  const Box ours = bounds(outline);
  const Box theirs = bounds(content.outline);
  const Script script = script_of(content.character);
  // The samples' changes say little of another script's bearings.
  const float trust = script == script_ ? 1 : 0.3F;
  float left = theirs.left + trust * left_change_;
  const float natural =
      left + ours.width() + content.advance - theirs.right + trust * right_change_;
  float advance = std::max(natural, kLeastAdvance * ours.width());
  if (fixed_advance_ && (script == kLatin) == (script_ == kLatin)) advance = *fixed_advance_;
  // Ideographs line up in columns, whatever the samples were.
  if (!fixed_advance_ && script == kHan && script_ != kHan) advance = content.advance;
  left += (advance - natural) / 2;
  if (is_combining(content.character)) {
    advance = 0;
    left = theirs.centre().x - content.advance - ours.width() / 2;
  }
  return {content.character,
          transformed(std::move(outline), Transform::shifting({left - ours.left, 0})), advance};
}

void space_like(Glyph& glyph, std::span<const Glyph> models) {
  const Box box = bounds(glyph.outline);
  const float margin = kLeastMargin * std::max(box.width(), box.height());
  std::vector<float> lefts;
  std::vector<float> rights;
  for (const Glyph& model : models) {
    lefts.push_back(bounds(model.outline).left);
    rights.push_back(model.advance - bounds(model.outline).right);
  }
  float left = models.empty() ? 2 * margin : median(lefts);
  const float margins = left + (models.empty() ? 2 * margin : median(rights));
  // A j or an f may overhang; the others must not touch.
  const float added = margins > -2 * margin ? std::max(0.0F, 2 * margin - margins) : 0;
  glyph.advance = std::max(box.width() + margins + added, kLeastAdvance * box.width());
  left += added / 2;
  if (is_combining(glyph.character)) {
    glyph.advance = 0;
    left = -1.5F * box.width();
  }
  glyph.outline = transformed(std::move(glyph.outline), Transform::shifting({left - box.left, 0}));
}

void give_common_advance(std::span<Glyph* const> glyphs) {
  std::vector<float> advances;
  for (const Glyph* glyph : glyphs) advances.push_back(glyph->advance);
  const float advance = median(advances);
  for (Glyph* glyph : glyphs) {
    glyph->outline = transformed(std::move(glyph->outline),
                                 Transform::shifting({(advance - glyph->advance) / 2, 0}));
    glyph->advance = advance;
  }
}

float space_advance(std::span<const Glyph> glyphs) {
  PerScript<std::vector<Glyph>> by_script;
  for (const Glyph& glyph : glyphs)
    by_script[script_of(glyph.character)].push_back({glyph.character, {}, glyph.advance});
  for (const Script script : {kHangul, kHan, kLatin}) {
    const std::vector<float> advances = advances_of_letters(by_script[script]);
    if (advances.empty()) continue;
    if (script != kLatin) return 0.36F * median(advances);
    return common_advance(by_script[kLatin]).value_or(0.46F * median(advances));
  }
  return 0.6F * std::ranges::max(glyphs, {}, &Glyph::advance).advance;
}

}  // namespace fewfont
