#include "finishing/spacing/spacing.h"

#include "core/base/median.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr float kLeastAdvance = 0.5F;   // of the ink's width
constexpr float kMostInk = 0.96F;       // of an advance that all glyphs share
constexpr float kMostOverflow = 1.02F;  // of a fixed advance
/// How much of a content glyph's own oddity of spacing a drawn one keeps.
constexpr float kContentsShare = 0.2F;
/// Of a change towards the usual advance, the share that the ink takes, and its limit.
constexpr float kInksShare = 0.65F;
constexpr float kMostStretch = 0.07F;
constexpr float kLeastMargin = 0.03F;  // of the ink's size

void move_sideways(Glyph& glyph, float distance) {
  glyph.outline = transformed(std::move(glyph.outline), Transform::shifting({distance, 0}));
}

Slack margins_of(const Glyph& glyph) {
  const Box box = bounds(glyph.outline);
  return {box.left, glyph.advance - box.right};
}

Slack median_of(const std::vector<Slack>& slacks) {
  std::vector<float> lefts;
  std::vector<float> rights;
  for (const auto& [left, right] : slacks) {
    lefts.push_back(left);
    rights.push_back(right);
  }
  return slacks.empty() ? Slack{} : Slack{median(lefts), median(rights)};
}

bool is_spaced_by_shape(char32_t character) {
  const Kind kind = kind_of(character);
  return kind != Kind::kSign && kind != Kind::kSquare;
}

int case_of(const Glyph& glyph) {
  return kind_of(glyph.character) == Kind::kSmall ? 1 : 0;
}

/// For capitals and for small letters. A few letters of one case also say much of the other.
std::array<Slack, 2> usual_slack(std::span<const Glyph> glyphs, const Proportions& proportions) {
  constexpr float kPrior = 3;
  std::vector<Slack> all;
  std::array<std::vector<Slack>, 2> by_case;
  for (const Glyph& glyph : glyphs) {
    if (!is_spaced_by_shape(glyph.character) || glyph.advance <= 0) continue;
    all.push_back(slack_of(glyph, proportions));
    by_case[case_of(glyph)].push_back(all.back());
  }
  const Slack overall = median_of(all);
  const auto blended = [&](const std::vector<Slack>& own) {
    return overall + (median_of(own) - overall) * (own.size() / (own.size() + kPrior));
  };
  return {blended(by_case[0]), blended(by_case[1])};
}

/// The advance that the digits share, if there are two or more.
std::optional<float> tabular_advance(std::span<const Glyph> glyphs) {
  std::vector<float> advances;
  for (const Glyph& glyph : glyphs) {
    if (kind_of(glyph.character) == Kind::kDigit) advances.push_back(glyph.advance);
  }
  if (advances.size() < 2) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(advances);
  return least == most && least > 0 ? std::optional(least) : std::nullopt;
}

}  // namespace

Spacing::Spacing(std::span<const Glyph> samples, std::span<const Glyph> contents,
                 float units_per_em, bool are_syllables_proportional)
    : script_(script_of(samples.front().character)),
      are_syllables_proportional_(are_syllables_proportional),
      usual_(samples),
      theirs_(proportions_of(contents, units_per_em)) {
  const std::span<const Glyph> twins = contents.first(samples.size());
  std::vector<Glyph> letters(samples.begin(), samples.end());
  std::ranges::copy(contents.subspan(samples.size()), std::back_inserter(letters));
  ours_ = proportions_of(letters, units_per_em);
  std::vector<Slack> margins;
  std::vector<Slack> changes;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].advance <= 0 || twins[i].advance <= 0) continue;
    margins.push_back(margins_of(samples[i]));
    changes.push_back(margins.back() - margins_of(twins[i]));
  }
  our_margins_ = median_of(margins);
  margin_change_ = median_of(changes);
  const bool shows_slack = std::ranges::any_of(samples, [](const Glyph& sample) {
    return is_spaced_by_shape(sample.character) && sample.advance > 0;
  });
  their_slack_ = usual_slack(shows_slack ? twins : contents, theirs_);
  our_slack_ = shows_slack ? usual_slack(samples, ours_) : their_slack_;
  // One or two syllables of a proportional hand say nothing of the rest.
  if (samples.size() >= kFewestToTell || common_advance(twins))
    common_advance_ = common_advance(samples);
  digit_advance_ = tabular_advance(samples);
}

std::optional<float> Spacing::fixed_advance(const Glyph& content) const {
  const bool is_wide = script_of(content.character) != kLatin;
  if (common_advance_ && is_wide == (script_ != kLatin)) return common_advance_;
  if (!is_wide) return kind_of(content.character) == Kind::kDigit ? digit_advance_ : std::nullopt;
  if (common_advance_) return 2 * *common_advance_;  // two columns of a monospaced alphabet
  if (are_syllables_proportional_ && is_hangul_syllable(content.character)) return std::nullopt;
  // Squares line up in columns unless samples of their own script do not.
  return script_of(content.character) != script_ ? std::optional(content.advance) : std::nullopt;
}

Slack Spacing::margins(const Glyph& drawn, const Glyph& content) const {
  if (is_spaced_by_shape(drawn.character)) {
    const Slack habit = slack_of(content, theirs_) - their_slack_[case_of(drawn)];
    return margins_of(drawn) - slack_of(drawn, ours_) + our_slack_[case_of(drawn)] +
           habit * kContentsShare;
  }
  if (are_syllables_proportional_ && is_hangul_syllable(drawn.character))
    return margins_of(content);
  // The samples' changes say little of another script's bearings.
  if (script_of(drawn.character) != script_) return margins_of(content) + margin_change_ * 0.3F;
  const Slack like_content = margins_of(content) + margin_change_;
  if (kind_of(drawn.character) == Kind::kSign || common_advance_) return like_content;
  return our_margins_ + (like_content - our_margins_) * kContentsShare;
}

float Spacing::stretch_for(const Glyph& drawn, const Glyph& content) const {
  const float width = Silhouette(drawn.outline, ours_).box().width();
  if (const std::optional<float> fixed = fixed_advance(content))
    return width > kMostOverflow * *fixed ? *fixed / width : 1;
  if (width < 3 * stroke_width(drawn.outline)) return 1;  // a bare stem would only change weight
  const Slack room = margins(drawn, content);
  const float natural = room.left + bounds(drawn.outline).width() + room.right;
  const float change = kInksShare * (usual_.compromise(drawn.character, natural) - natural);
  return 1 + std::clamp(change / width, -kMostStretch, kMostStretch);
}

Glyph Spacing::spaced(Outline outline, const Glyph& content) const {
  Glyph glyph{content.character, std::move(outline)};
  if (is_combining(glyph.character)) {
    const float middle = bounds(content.outline).centre().x - content.advance;
    move_sideways(glyph, middle - bounds(glyph.outline).centre().x);
    return glyph;
  }
  const float stretch =
      script_of(glyph.character) == kLatin || script_ == kLatin ? stretch_for(glyph, content) : 1;
  glyph.outline = transformed(std::move(glyph.outline),
                              {.x_scale = stretch, .slant = ours_.slant * (1 - stretch)});
  const Box box = bounds(glyph.outline);
  const Slack room = margins(glyph, content);
  const float natural = room.left + box.width() + room.right;
  const float eased = std::lerp(usual_.compromise(glyph.character, natural), natural, 0.4F);
  glyph.advance = fixed_advance(content).value_or(std::max(eased, kLeastAdvance * box.width()));
  move_sideways(glyph, room.left + (glyph.advance - natural) / 2 - box.left);
  return glyph;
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
  move_sideways(glyph, left - box.left);
}

void even_out(std::span<Glyph> glyphs) {
  float tallest = 0;
  for (const Glyph& glyph : glyphs) tallest = std::max(tallest, bounds(glyph.outline).height());
  const Proportions proportions = proportions_of(glyphs, tallest);
  const std::array<Slack, 2> usual = usual_slack(glyphs, proportions);
  for (Glyph& glyph : glyphs) {
    if (!is_spaced_by_shape(glyph.character)) continue;
    const Slack change =
        (usual[case_of(glyph)] - slack_of(glyph, proportions)) * (1 - kContentsShare);
    glyph.advance = std::max(glyph.advance + change.left + change.right,
                             kLeastAdvance * bounds(glyph.outline).width());
    move_sideways(glyph, change.left);
  }
}

void give_advance(Glyph& glyph, float advance) {
  move_sideways(glyph, (advance - glyph.advance) / 2);
  glyph.advance = advance;
  const Box box = bounds(glyph.outline);
  const float margin = (1 - kMostInk) / 2 * advance;
  if (box.left >= margin && box.right <= advance - margin) return;
  const float scale = std::min(1.0F, kMostInk * advance / box.width());
  const float half = scale * box.width() / 2;
  const float middle = std::min(std::max(box.centre().x, margin + half), advance - margin - half);
  // A letter keeps its height, and a square character its shape.
  const float y_scale = script_of(glyph.character) == kLatin ? 1 : scale;
  glyph.outline = transformed(
      std::move(glyph.outline),
      Transform::shifting(box.centre() * -1).then({scale, y_scale, 0, {middle, box.centre().y}}));
}

void give_common_advance(std::span<Glyph* const> glyphs) {
  std::vector<float> advances;
  std::vector<float> widths;
  for (const Glyph* glyph : glyphs) {
    advances.push_back(glyph->advance);
    widths.push_back(bounds(glyph->outline).width());
  }
  std::ranges::sort(widths);
  const float advance = std::max(median(advances), widths[(widths.size() - 1) * 4 / 5] / kMostInk);
  for (Glyph* glyph : glyphs) give_advance(*glyph, advance);
}

float space_advance(std::span<const Glyph> glyphs) {
  PerScript<std::vector<Glyph>> by_script;
  for (const Glyph& glyph : glyphs)
    by_script[script_of(glyph.character)].push_back({glyph.character, {}, glyph.advance});
  for (const Script script : {kHangul, kHan, kLatin}) {
    const std::vector<float> advances = advances_of_letters(by_script[script]);
    if (advances.empty()) continue;
    if (script != kLatin) return 0.36F * median(advances);
    return common_advance(by_script[kLatin]).value_or(0.475F * median(advances));
  }
  return 0.6F * std::ranges::max(glyphs, {}, &Glyph::advance).advance;
}

float joined_space_advance(std::span<const Glyph> glyphs) {
  constexpr float kShare = 0.7F;  // of a small letter's advance
  std::vector<float> advances;
  for (const Glyph& glyph : glyphs) {
    if (kind_of(glyph.character) == Kind::kSmall) advances.push_back(glyph.advance);
  }
  return std::max(space_advance(glyphs), advances.empty() ? 0 : kShare * median(advances));
}

}  // namespace fewfont
