#include "input/notes/writing_metrics.h"

#include <numeric>

#include "core/base/median.h"
#include "core/font/lettering.h"
#include "core/text/letters.h"

namespace fewfont {
namespace {

constexpr float kEm = 1000;
constexpr std::size_t kFewestPairs = 5;
constexpr float kWidestGap = 0.3F * kEm;  // within a word
constexpr float kWidestSpace = 0.6F * kEm;
constexpr float kNarrowestSpace = 0.15F * kEm;
/// Cursive forms of these may go below the baseline, where print's do not.
constexpr std::u32string_view kMayDescend = U"fzGJYZ";

bool is_trusted(const Find& find) {
  return find.log_probability > -3 && find.box.height() > 0;
}

/// The mean of the middle half.
float midmean(std::vector<float> values) {
  std::ranges::sort(values);
  const std::span middle =
      std::span(values).subspan(values.size() / 4, values.size() - values.size() / 4 * 2);
  return std::accumulate(middle.begin(), middle.end(), 0.0F) / middle.size();
}

bool stands_on_baseline(char32_t c, const Box& usual) {
  return script_of(c) == kLatin && std::abs(usual.bottom) < 0.03F * kEm &&
         !is_among(c, kMayDescend);
}

}  // namespace

WritingMetrics::WritingMetrics(std::span<const Find> finds, std::span<const Face> library) {
  for (const Find& find : finds) {
    if (!usual_.contains(find.character))
      usual_[find.character] = bounds(lettering(library, {&find.character, 1}, {}, kEm));
  }
  measure_heights(finds);
  measure_spacing(finds);
}

void WritingMetrics::measure_heights(std::span<const Find> finds) {
  scale_ = 0.45F * kEm / kLetterSize;
  axis_ = 0.25F * kEm;
  std::vector<const Find*> measured;
  std::vector<float> scales;
  for (const Find& find : finds) {
    const Box& usual = usual_.at(find.character);
    if (!is_trusted(find) || usual.empty() || usual.height() < 0.35F * kEm) continue;
    measured.push_back(&find);
    heights_[find.character].push_back(find.box.height());
    scales.push_back(std::log(usual.height() / find.box.height()));
  }
  if (measured.empty()) return;
  scale_ = std::exp(midmean(scales));
  std::vector<float> axes;
  for (const Find* find : measured) {
    const Box& usual = usual_.at(find->character);
    if (stands_on_baseline(find->character, usual)) {
      axes.push_back((find->centre.y - find->box.bottom) * scale_ + usual.bottom);
    } else if (script_of(find->character) != kLatin) {
      axes.push_back((find->centre.y - find->box.centre().y) * scale_ + usual.centre().y);
    }
  }
  if (!axes.empty()) axis_ = median(axes);
}

void WritingMetrics::measure_spacing(std::span<const Find> finds) {
  struct Pair {
    char32_t first, second;
    float gap;
  };
  std::vector<Pair> pairs;
  std::vector<float> gaps;
  std::vector<float> spaces;
  std::vector<float> han_pitches;
  int joins = 0;  // less the pairs of small letters that do not touch
  for (std::size_t i = 1; i < finds.size(); ++i) {
    const Find& first = finds[i - 1];
    const Find& second = finds[i];
    if (!second.follows || !is_trusted(first) || !is_trusted(second)) continue;
    const float gap = second.body.left - first.body.right;
    if (second.starts_word) {
      spaces.push_back(gap);
      continue;
    }
    pairs.push_back({first.character, second.character, gap});
    if (is_typical(first.character) && is_typical(second.character)) gaps.push_back(gap);
    if (script_of(first.character) == kHan && is_ideograph(second.character))
      han_pitches.push_back(second.centre.x - first.centre.x);
    if (kind_of(first.character) == Kind::kSmall && kind_of(second.character) == Kind::kSmall)
      joins += second.touches_previous ? 1 : -1;
  }
  if (gaps.size() < kFewestPairs) return;
  gap_ = median(gaps);
  if (gap_ * scale_ > kWidestGap) return;
  writing_.emplace().is_joined = joins > 0;
  if (!spaces.empty())
    writing_->space_advance =
        std::clamp((median(spaces) - gap_) * scale_, kNarrowestSpace, kWidestSpace);
  if (!han_pitches.empty()) han_pitch_ = median(han_pitches);

  // Ridge regression by turns, so that a character seen once keeps nearly the common bearings.
  constexpr int kRounds = 4;
  constexpr float kRidge = 3;
  for (int round = 0; round < 2 * kRounds; ++round) {
    const bool is_left = round % 2 == 0;
    std::map<char32_t, std::vector<float>> rests;
    for (const auto& [first, second, gap] : pairs) {
      const float others = is_left ? bearings_[first].right : bearings_[second].left;
      rests[is_left ? second : first].push_back(gap - gap_ - others);
    }
    for (const auto& [character, all] : rests) {
      (is_left ? bearings_[character].left : bearings_[character].right) =
          median(all) * all.size() / (all.size() + kRidge);
    }
  }
}

Glyph WritingMetrics::placed(const Find& find, Outline outline) const {
  const char32_t c = find.character;
  const Bearings own = bearings_.contains(c) ? bearings_.at(c) : Bearings();
  float left = find.body.left - gap_ / 2 - own.left;
  float width = std::max(find.body.right + gap_ / 2 + own.right - left, 0.2F * kLetterSize);
  if (script_of(c) == kHan && han_pitch_ > 0) {
    width = std::max(han_pitch_, find.box.width());
    if (is_typical(c)) left = find.box.centre().x - width / 2;
  }
  // A copy that is much larger or smaller than the others would stand out in every word.
  float scale = scale_;
  if (heights_.contains(c) && heights_.at(c).size() >= 3)
    scale *= std::clamp(std::pow(median(heights_.at(c)) / find.box.height(), 0.7F), 0.8F, 1.2F);
  outline = transformed(std::move(outline),
                        {scale,
                         scale,
                         0,
                         {(script_of(c) == kHan ? width * (scale_ - scale) / 2 : 0) - left * scale,
                          axis_ - find.centre.y * scale}});
  // A letter that happened to be written high would be so in every word.
  const Box& usual = usual_.at(c);
  if (!usual.empty() && stands_on_baseline(c, usual) &&
      std::abs(bounds(outline).bottom) < 0.15F * kEm)
    set_bottom(outline, usual.bottom);
  return {c, std::move(outline), width * (script_of(c) == kHan ? scale_ : scale)};
}

}  // namespace fewfont
