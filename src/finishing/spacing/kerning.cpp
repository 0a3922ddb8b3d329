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
/// How far within its letter's side bearing an accent is taken to start.
constexpr float kAccentInset = 0.05F;

constexpr std::u32string_view kKernedSigns = U"!\"&'()*,-./:;?@[\\]_{}¡«·»¿–—‘’‚“”„…‹›™";

struct Class {
  std::u32string members;
  Side side;
};

/// Whether the side's ink stays within the other's.
bool fits_within(const Side& side, const Side& other) {
  return std::ranges::equal(side.depths, other.depths, [](float depth, float limit) {
    return depth >= std::min(limit, kDeepestSeen) - kSameDepth;
  });
}

bool look_alike(const Side& a, const Side& b) {
  return a.kind == b.kind && fits_within(a, b) && fits_within(b, a);
}

/// With room for any usual accent, which must clear a T.
Side with_accent(Side side) {
  for (float& depth : std::span(side.depths).subspan(kXHeightRow))
    depth = std::min(depth, side.bearing + kAccentInset);
  return side;
}

/// A side is kerned as the first key glyph's that it looks like, and an accented letter as its bare
/// one if it is as wide. Those that are kerned alike share a class.
std::vector<Class> classes_of(std::span<const Glyph> glyphs, std::span<const Profile> profiles,
                              const SideKerner& kerner, Side Profile::* which) {
  std::vector<Class> classes;
  std::map<char32_t, std::pair<Side, float>> bare;  // each letter's side as kerned, and its advance
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const char32_t c = glyphs[i].character;
    Side side = profiles[i].*which;
    const auto base = bare.find(decomposed(c).front());
    if (base == bare.end() || base->second.second != glyphs[i].advance) {
      side = kerner.as_key(side, which);
      bare.try_emplace(c, side, glyphs[i].advance);
    } else if (side.kind != Kind::kSmall) {
      side = base->second.first;
    } else if (const Side accented = with_accent(base->second.first); fits_within(side, accented)) {
      side = accented;
    }
    auto found = std::ranges::find(classes, side, &Class::side);
    if (found == classes.end()) found = classes.insert(found, {{}, side});
    found->members += c;
  }
  return classes;
}

std::vector<Glyph> kerned_among(std::span<const Glyph> all) {
  std::vector<Glyph> glyphs;
  std::ranges::copy_if(all, std::back_inserter(glyphs), is_kerned);
  return glyphs;
}

std::vector<Profile> profiles_of(std::span<const Glyph> glyphs, const Proportions& proportions) {
  std::vector<Profile> profiles;
  for (const Glyph& glyph : glyphs) profiles.push_back(profile_of(glyph, proportions));
  return profiles;
}

}  // namespace

bool is_kerned(const Glyph& glyph) {
  const char32_t c = glyph.character;
  if (glyph.outline.empty() || glyph.advance <= 0) return false;
  if (kind_of(c) == Kind::kSign) return kKernedSigns.contains(c);
  return c < 0x530 || (c >= 0x1E00 && c < 0x2000);  // Latin, Greek and Cyrillic
}

SideKerner::SideKerner(std::span<const Glyph> keys, float units_per_em)
    : proportions_(proportions_of(keys, units_per_em)),
      keys_(profiles_of(kerned_among(keys), proportions_)),
      kerner_(keys_, proportions_) {}

Side SideKerner::as_key(const Side& side, Side Profile::* which) const {
  const auto key =
      std::ranges::find_if(keys_, [&](const Profile& one) { return look_alike(one.*which, side); });
  return key != keys_.end() ? (*key).*which : side;
}

float SideKerner::kerning(const Side& first, const Side& second, float strength) const {
  if (first.kind == Kind::kDigit && second.kind == Kind::kDigit) return 0;
  const float value = kerner_.kerning(first, second, strength);
  return std::abs(value) < kLeastKerning ? 0 : value * proportions_.cap_height;
}

Kerning kerning_of(std::span<const Glyph> all, std::span<const Glyph> keys, float units_per_em) {
  if (common_advance(keys)) return {};
  const std::vector<Glyph> glyphs = kerned_among(all);
  const SideKerner kerner(keys, units_per_em);
  const std::vector<Profile> profiles = profiles_of(glyphs, kerner.proportions());
  const std::vector<Class> seconds = classes_of(glyphs, profiles, kerner, &Profile::left);
  Kerning kerning;
  for (const Class& first : classes_of(glyphs, profiles, kerner, &Profile::right)) {
    std::vector<int> row;
    for (const Class& second : seconds)
      row.push_back(static_cast<int>(kerner.kerning(first.side, second.side)));
    if (std::ranges::count(row, 0) == std::ssize(row)) continue;
    kerning.firsts.push_back(first.members);
    kerning.values.insert(kerning.values.end(), row.begin(), row.end());
  }
  if (kerning.firsts.empty()) return {};
  for (const Class& second : seconds) kerning.seconds.push_back(second.members);
  return kerning;
}

}  // namespace fewfont
