#include "core/text/han_regions.h"

#include <algorithm>
#include <array>

#include "core/text/charsets.h"
#include "core/text/script.h"

namespace fewfont {
namespace {

/// A font for one region often has a few characters of another's.
constexpr float kLeastShare = 0.05F;

bool is_listed(char32_t c, HanRegion region) {
  static const std::array<std::u32string, 4> lists = {
      charset("gb2312"),
#include "core/text/big5.inc"
      ,
#include "core/text/jis_x_0208.inc"
      ,
#include "core/text/ks_x_1001_hanja.inc"
  };
  return std::ranges::binary_search(lists[static_cast<int>(region)], c);
}

}  // namespace

std::set<HanRegion> regions_of_code_pages(std::uint64_t bits) {
  std::set<HanRegion> regions;
  for (const HanRegion region : {HanRegion::kSimplified, HanRegion::kTraditional,
                                 HanRegion::kJapanese, HanRegion::kKorean}) {
    if ((bits >> code_page_bit(region) & 1U) != 0) regions.insert(region);
  }
  return regions;
}

std::set<HanRegion> han_regions(std::u32string_view characters, std::set<HanRegion> known) {
  std::u32string unlisted;
  for (const char32_t c : characters) {
    if (is_ideograph(c)) unlisted += c;
    if (c >= U'ぁ' && c <= U'ヺ') known.insert(HanRegion::kJapanese);
    if (script_of(c) == kHangul) known.insert(HanRegion::kKorean);
  }
  const float least = kLeastShare * unlisted.size();
  while (true) {
    for (const HanRegion region : known)
      std::erase_if(unlisted, [&](char32_t c) { return is_listed(c, region); });
    if (unlisted.empty()) return known;
    const auto count = [&](HanRegion region) {
      return std::ranges::count_if(unlisted, [&](char32_t c) { return is_listed(c, region); });
    };
    const HanRegion best = std::ranges::max(
        {HanRegion::kSimplified, HanRegion::kTraditional, HanRegion::kJapanese}, {}, count);
    if (!known.empty() && count(best) <= least) return known;
    known.insert(best);
  }
}

}  // namespace fewfont
