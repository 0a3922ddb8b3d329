#include "finishing/extending/extended_kerning.h"

#include "core/font/advances.h"
#include "finishing/joining/detection.h"

namespace fewfont {
namespace {

// In cap heights.
constexpr float kLowestRow = -0.55F;
constexpr float kRowHeight = 0.033F;
/// The room that an accent keeps to its neighbour's ink, sideways and up and down.
constexpr float kClearance = 0.04F;
constexpr float kVerticalClearance = 0.015F;
/// Pairs open in such steps, so that similar accents share a class.
constexpr float kOpeningStep = 0.015F;
constexpr float kMostLoosening = 0.25F;

constexpr float kMostStrength = 1.5F;
constexpr float kEmptyRow = 1e6F;

std::vector<Glyph> glyphs_of(ExtendedGlyphs members) {
  std::vector<Glyph> glyphs;
  for (const ExtendedGlyph* member : members) glyphs.push_back(member->glyph);
  return glyphs;
}

/// Gives the lines that are equal, and not all zero, one class. Returns a line for each class.
std::vector<std::vector<int>> merge(std::vector<std::vector<int>> lines, ExtendedGlyphs glyphs,
                                    std::vector<std::u32string>& classes) {
  std::map<std::vector<int>, std::u32string> by_values;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::ranges::count(lines[i], 0) < std::ssize(lines[i]))
      by_values[std::move(lines[i])] += glyphs[i]->key;
  }
  lines.clear();
  for (const auto& [values, members] : by_values) {
    lines.push_back(values);
    classes.push_back(members);
  }
  return lines;
}

std::vector<std::vector<int>> transposed(const std::vector<std::vector<int>>& lines) {
  std::vector<std::vector<int>> across(lines.empty() ? 0 : lines.front().size());
  for (const std::vector<int>& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) across[i].push_back(line[i]);
  }
  return across;
}

}  // namespace

ExtendedKerner::ExtendedKerner(OwnKerning own, ExtendedGlyphs keys, float units_per_em, float grid)
    : own_(std::move(own)), sides_(glyphs_of(keys), units_per_em), grid_(grid) {
  if (common_advance(glyphs_of(keys))) return;
  is_joined_ = joinedness_of({glyphs_of(keys), SampleFont()}) == Joinedness::kTouching;
  // The factor by which our kerning of the keys comes closest to the font's, by least squares.
  float shared = 0;
  float ours = 0;
  for (const ExtendedGlyph* first : keys) {
    const int right = flanks_of(*first).right.side;
    for (const ExtendedGlyph* second : keys) {
      const int theirs = own_value(*first, *second);
      is_kerned_ = is_kerned_ || theirs != 0;
      const int left = flanks_of(*second).left.side;
      if (right < 0 || left < 0 || (first->alphabets & second->alphabets) == 0) continue;
      const float value = sides_.kerning(distinct_[right], distinct_[left]);
      shared += value * theirs;
      ours += value * value;
    }
  }
  if (ours > 0) strength_ = std::clamp(shared / ours, 0.0F, kMostStrength);
}

const ExtendedKerner::Flanks& ExtendedKerner::flanks_of(const ExtendedGlyph& extended) {
  const auto [found, is_new] = flanks_.try_emplace(&extended);
  Flanks& flanks = found->second;
  if (!is_new) return flanks;
  const Glyph& glyph = extended.glyph;
  const Proportions& lines = proportions();
  const Silhouette silhouette(glyph.outline, lines);
  for (int row = 0; row < kRows; ++row) {
    const float low = kLowestRow + row * kRowHeight;
    const Box ink = silhouette.between(
        lines.baseline + lines.cap_height * (low - kVerticalClearance),
        lines.baseline + lines.cap_height * (low + kRowHeight + kVerticalClearance));
    flanks.left.depths[row] = ink.empty() ? kEmptyRow : ink.left;
    flanks.right.depths[row] = ink.empty() ? kEmptyRow : glyph.advance - ink.right;
  }
  if (!is_kerned(glyph)) return flanks;
  const Profile profile = profile_of(glyph, lines);
  const auto number = [&](Side Profile::* which) {
    const Side side = sides_.as_key(profile.*which, which);
    auto known = std::ranges::find(distinct_, side);
    if (known == distinct_.end()) known = distinct_.insert(known, side);
    return static_cast<int>(known - distinct_.begin());
  };
  flanks.left.side = number(&Profile::left);
  flanks.right.side = number(&Profile::right);
  return flanks;
}

ExtendedKerner::Member ExtendedKerner::member(const ExtendedGlyph& glyph) {
  const ExtendedGlyph& bare = glyph.base != nullptr ? *glyph.base : glyph;
  return {&glyph, &bare, &flanks_of(glyph), &flanks_of(bare)};
}

int ExtendedKerner::own_value(const ExtendedGlyph& first, const ExtendedGlyph& second) const {
  const unsigned shared = first.alphabets & second.alphabets;
  return shared == 0 ? 0 : own_(first.id(), second.id(), std::countr_zero(shared));
}

float ExtendedKerner::cleared(float kerning, std::pair<const Flanks*, const Flanks*> model,
                              std::pair<const Flanks*, const Flanks*> actual) const {
  if (model == actual) return kerning;
  const float unit = proportions().cap_height;
  // Where the model's own letters come closer than the clearance, so may these.
  float least = kerning;
  for (int row = 0; row < kRows; ++row) {
    const float usual = model.first->right.depths[row] + model.second->left.depths[row] + kerning;
    const float gap = actual.first->right.depths[row] + actual.second->left.depths[row];
    least = std::max(least, std::min(usual, kClearance * unit) - gap);
  }
  const float step = std::max(kOpeningStep * unit, grid_);
  // An outline that was traced again differs a little from its base's.
  if (least - kerning < kOpeningStep * unit) return kerning;
  return std::max(kerning, std::min(std::ceil(least / step) * step, kMostLoosening * unit));
}

int ExtendedKerner::value(const Member& first, const Member& second) {
  if (!first.glyph->is_new() && !second.glyph->is_new())
    return own_value(*first.glyph, *second.glyph);
  // Shapers set each script apart.
  if (!is_kerned_ || (first.glyph->alphabets & second.glyph->alphabets) == 0) return 0;
  const auto in_font = [](const Member& m) {
    return m.glyph->is_new() ? std::pair(m.bare, m.bare_flanks) : std::pair(m.glyph, m.flanks);
  };
  const auto [left, left_flanks] = in_font(first);
  const auto [right, right_flanks] = in_font(second);
  const int first_side = first.bare_flanks->right.side;
  const int second_side = second.bare_flanks->left.side;
  const bool has_sides = first_side >= 0 && second_side >= 0;
  const std::pair actual(first.flanks, second.flanks);
  const bool are_own =
      !left->is_new() && !right->is_new() && (left->alphabets & right->alphabets) != 0;
  const auto is_small = [](const Member& m) {
    return kind_of(m.glyph->glyph.character) == Kind::kSmall;
  };
  // Any other value would open the join.
  if (is_joined_ && is_small(first) && is_small(second))
    return are_own ? own_value(*left, *right) : 0;
  float kerning = 0;
  if (are_own) {
    const int own = own_value(*left, *right);
    if (own == 0 && !has_sides) return 0;
    kerning = cleared(own, {left_flanks, right_flanks}, actual);
    if (kerning == own) return own;
  } else if (has_sides) {
    const auto [found, is_new] =
        by_shape_.try_emplace(std::int64_t{first_side} << 32 | second_side);
    if (is_new)
      found->second = sides_.kerning(distinct_[first_side], distinct_[second_side], strength_);
    kerning = cleared(found->second, {first.bare_flanks, second.bare_flanks}, actual);
  }
  return static_cast<int>(on_grid(kerning, grid_));
}

Kerning ExtendedKerner::between(ExtendedGlyphs firsts, ExtendedGlyphs seconds) {
  if (firsts.empty()) return {};
  std::vector<Member> members;
  for (const ExtendedGlyph* second : seconds) members.push_back(member(*second));
  std::vector<std::vector<int>> rows;
  for (const ExtendedGlyph* glyph : firsts) {
    const Member first = member(*glyph);
    std::vector<int>& row = rows.emplace_back();
    for (const Member& second : members) row.push_back(value(first, second));
  }
  Kerning kerning;
  rows = merge(std::move(rows), firsts, kerning.firsts);
  for (const std::vector<int>& row : transposed(merge(transposed(rows), seconds, kerning.seconds)))
    kerning.values.insert(kerning.values.end(), row.begin(), row.end());
  return kerning;
}

}  // namespace fewfont
