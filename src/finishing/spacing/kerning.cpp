#include "finishing/spacing/kerning.h"

#include <map>

#include "finishing/spacing/pair_kerning.h"
#include "finishing/spacing/spacing.h"

namespace fewfont {
namespace {

// In cap heights.
constexpr float kLeastKerning = 0.01F;
constexpr float kSameDepth = 0.012F;
constexpr float kDeepestSeen = 0.35F;

constexpr std::u32string_view kKernedSigns = U"!\"&'()*,-./:;?@[\\]_{}¡«·»¿–—‘’‚“”„…‹›™";

bool is_kerned(const Glyph& glyph) {
  const char32_t c = glyph.character;
  if (glyph.outline.empty() || glyph.advance <= 0) return false;
  if (kind_of(c) == Kind::kSign) return kKernedSigns.find(c) != std::u32string_view::npos;
  return c < 0x530 || (c >= 0x1E00 && c < 0x2000);  // Latin, Greek and Cyrillic
}

struct Class {
  std::u32string members;
  Side side;  // the outermost ink of them all

  void add(char32_t member, const Side& its) {
    members.push_back(member);
    for (int row = 0; row < kProfileRows; ++row)
      side.depths[row] = std::min(side.depths[row], its.depths[row]);
  }
};

bool look_alike(const Side& a, const Side& b) {
  return a.kind == b.kind && std::ranges::equal(a.depths, b.depths, [](float one, float other) {
           return std::abs(std::min(one, kDeepestSeen) - std::min(other, kDeepestSeen)) <=
                  kSameDepth;
         });
}

/// Sides that look alike share a class. So do the accented forms of a letter, as long as they are
/// of its width; but a small letter's accent must clear a T, so those are kept from the bare one.
std::vector<Class> classes_of(std::span<const Glyph> glyphs, std::span<const Profile> profiles,
                              Side Profile::* which) {
  std::vector<Class> classes;
  std::map<char32_t, std::pair<std::size_t, float>> bare;  // each letter's class and advance
  std::map<std::size_t, std::size_t> accented;             // by the bare letter's class
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const char32_t c = glyphs[i].character;
    const Side& side = profiles[i].*which;
    const auto base = bare.find(decomposed(c).front());
    std::size_t index = 0;
    if (base != bare.end() && base->second.second == glyphs[i].advance) {
      index = base->second.first;
      if (side.kind == Kind::kSmall) index = accented.emplace(index, classes.size()).first->second;
    } else {
      while (index < classes.size() && !look_alike(classes[index].side, side)) ++index;
      bare[c] = {index, glyphs[i].advance};
    }
    if (index == classes.size()) classes.push_back({{}, side});
    const bool stays_clear = base != bare.end() && side.kind == Kind::kCapital;
    classes[index].add(c, stays_clear ? classes[index].side : side);
  }
  return classes;
}

}  // namespace

Kerning kerning_of(std::span<const Glyph> all, float units_per_em) {
  std::vector<Glyph> glyphs;
  std::ranges::copy_if(all, std::back_inserter(glyphs), is_kerned);
  if (common_advance(glyphs)) return {};
  const Proportions proportions = proportions_of(glyphs, units_per_em);
  std::vector<Profile> profiles;
  for (const Glyph& glyph : glyphs) profiles.push_back(profile_of(glyph, proportions));
  const PairKerner kerner(profiles, proportions);
  const std::vector<Class> seconds = classes_of(glyphs, profiles, &Profile::left);
  Kerning kerning;
  for (const Class& first : classes_of(glyphs, profiles, &Profile::right)) {
    std::vector<int> row;
    for (const Class& second : seconds) {
      const bool in_number = first.side.kind == Kind::kDigit && second.side.kind == Kind::kDigit;
      const float value = in_number ? 0 : kerner.kerning(first.side, second.side);
      row.push_back(
          std::abs(value) < kLeastKerning ? 0 : static_cast<int>(value * proportions.cap_height));
    }
    if (std::ranges::count(row, 0) == std::ssize(row)) continue;
    kerning.firsts.push_back(first.members);
    kerning.values.insert(kerning.values.end(), row.begin(), row.end());
  }
  if (kerning.firsts.empty()) return {};
  for (const Class& second : seconds) kerning.seconds.push_back(second.members);
  return kerning;
}

}  // namespace fewfont
