#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/geometry/point.h"

// How glyphs are put together, on one another and side by side.
namespace fewfont {

/// Another character's glyph, moved by whole units.
struct Component {
  char32_t character = 0;
  Point offset;
};

/// Some contours in a row of a glyph that other glyphs may have too, such as a syllable's final.
struct ContourGroup {
  std::u32string characters;  // that it stands for
  std::size_t count = 0;
};

enum class Site : std::uint8_t { kTop, kBottom, kOgonek };
inline constexpr int kSiteCount = 3;

/// Where marks of one site go on a glyph or, if `attaches`, the point of a mark that goes there.
struct Anchor {
  Site site = Site::kTop;
  Point at;
  bool attaches = false;
};

/// Changes of advance between classes of characters. A character is in at most one class of each
/// list.
struct Kerning {
  std::vector<std::u32string> firsts;
  std::vector<std::u32string> seconds;
  std::vector<int> values;  // a row for each of `firsts`

  int at(std::size_t first, std::size_t second) const {
    return values[first * seconds.size() + second];
  }

  int between(char32_t first, char32_t second) const {
    const auto class_of = [](const std::vector<std::u32string>& classes, char32_t c) {
      std::size_t i = 0;
      while (i < classes.size() && !classes[i].contains(c)) ++i;
      return i;
    };
    const std::size_t row = class_of(firsts, first);
    const std::size_t column = class_of(seconds, second);
    return row < firsts.size() && column < seconds.size() ? at(row, column) : 0;
  }
};

}  // namespace fewfont
