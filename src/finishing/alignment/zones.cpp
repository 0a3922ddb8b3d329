#include "finishing/alignment/zones.h"

#include <array>

#include "core/base/median.h"
#include "core/text/letters.h"

namespace fewfont {
namespace {

struct Rule {
  bool is_top;
  std::u32string_view letters;  // that end there
  std::array<Kind, 3> kinds;    // that may have edges there
};

using enum Kind;
constexpr auto kRules = std::to_array<Rule>({
    {false, U"ABCDEFGHIKLMNOPRSTUVWXYZabcdehiklmnorstuvwxz01268", {kCapital, kSmall, kDigit}},
    {true, U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", {kCapital, kCapital, kCapital}},
    {true, U"acemnopqrsuvwxyz", {kSmall, kSmall, kSmall}},
    {true, U"bdhkl", {kSmall, kSmall, kSmall}},
    {false, U"jpqy", {kSmall, kSmall, kSmall}},  // a looped g has a depth of its own
    {true, U"0123456789", {kDigit, kDigit, kDigit}},
});

/// Letters that have no overshoot at their top and at their foot, even if their serifs are cupped.
constexpr std::u32string_view kFlatTopped = U"BDEFHIKLPRTUVWXYZvwxyz";
constexpr std::u32string_view kFlatFooted = U"ABDEFHIKLPRTXYZhiklmnrxz";

bool ends_flat(char32_t character, const Rule& rule) {
  return is_among(character, rule.is_top ? kFlatTopped : kFlatFooted);
}

constexpr float kUsualOvershoot = 0.9F;  // pixels
constexpr float kMostOvershoot = 2;
constexpr float kMostScatter = 1;

/// The heights at which glyphs end.
struct Ends {
  std::vector<float> flat, round;

  Ends(std::span<const Glyph> glyphs, const Rule& rule, float pixel) {
    for (const Glyph& glyph : glyphs) {
      if (glyph.outline.empty() || !rule.letters.contains(glyph.character)) continue;
      const Box box = bounds(glyph.outline);
      const float end = rule.is_top ? box.top : box.bottom;
      const bool is_flat = std::ranges::any_of(edges_of(glyph.outline), [&](const Edge& edge) {
        return edge.is_flat && std::abs(edge.height - end) < 0.2F * pixel;
      });
      (is_flat || ends_flat(glyph.character, rule) ? flat : round).push_back(end);
    }
  }

  bool empty() const { return flat.empty() && round.empty(); }
  bool has_both() const { return !flat.empty() && !round.empty(); }
  float overshoot(const Rule& rule) const {
    return (median(round) - median(flat)) * (rule.is_top ? 1 : -1);
  }

  /// How far most of them lie from their kind's middle.
  float scatter() const {
    std::vector<float> misses;
    for (const std::vector<float>* heights : {&flat, &round}) {
      for (const float height : *heights) misses.push_back(std::abs(height - median(*heights)));
    }
    return median(misses);
  }
};

}  // namespace

Zones::Zones(std::span<const Glyph> samples, std::span<const Glyph> drawn, float pixel) {
  std::vector<Ends> given;
  std::vector<float> overshoots;
  for (const Rule& rule : kRules) {
    const Ends& ends = given.emplace_back(samples, rule, pixel);
    if (ends.has_both()) overshoots.push_back(ends.overshoot(rule));
  }
  const float overshoot = overshoots.empty()
                              ? kUsualOvershoot * pixel
                              : std::clamp(median(overshoots), 0.0F, kMostOvershoot * pixel);
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    const Ends ends = given[i].empty() ? Ends(drawn, kRules[i], pixel) : given[i];
    if (ends.empty() || ends.scatter() > kMostScatter * pixel) continue;
    const float beyond = kRules[i].is_top ? overshoot : -overshoot;
    const float flat = ends.flat.empty() ? median(ends.round) - beyond : median(ends.flat);
    const bool has_own = !ends.round.empty() && !given[i].empty();
    zones_.push_back(
        {i, std::round(flat), std::round(has_own ? median(ends.round) : flat + beyond)});
  }
}

std::optional<float> Zones::height_for(const Edge& edge, char32_t character, const Box& box,
                                       float reach) const {
  std::optional<float> nearest;
  for (const auto& [index, flat, round] : zones_) {
    const Rule& rule = kRules[index];
    if (rule.is_top != edge.faces_up || std::ranges::count(rule.kinds, kind_of(character)) == 0)
      continue;
    // A tip or a cupped serif that is nearer the flat height was meant to end there.
    const bool is_cut = (edge.count == 1 || ends_flat(character, rule)) &&
                        std::abs(edge.height - flat) < std::abs(edge.height - round);
    const float height = edge.is_flat || is_cut ? flat : round;
    const bool is_its_end = rule.letters.contains(character) &&
                            std::abs((rule.is_top ? box.top : box.bottom) - edge.height) < reach;
    const float miss = std::abs(height - edge.height);
    if (miss <= (is_its_end ? 2 : 1) * reach &&
        !(nearest && std::abs(*nearest - edge.height) < miss))
      nearest = height;
  }
  return nearest;
}

}  // namespace fewfont
