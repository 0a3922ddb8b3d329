#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

namespace fewfont {

/// By the national standard that lists its Han characters: GB 2312, Big5, JIS X 0208 or KS X 1001.
enum class HanRegion : std::uint8_t { kSimplified, kTraditional, kJapanese, kKorean };

/// Its bit among the code pages of the OS/2 table: 936, 950, 932 and 949.
constexpr int code_page_bit(HanRegion region) {
  return std::array{18, 20, 17, 19}[static_cast<int>(region)];
}
std::set<HanRegion> regions_of_code_pages(std::uint64_t bits);

/// The regions that text with these characters is for, beginning with those `known`. Kana and
/// Hangul name theirs. Others are added, as few as will do, for the Han that those lack.
std::set<HanRegion> han_regions(std::u32string_view characters, std::set<HanRegion> known = {});

}  // namespace fewfont
