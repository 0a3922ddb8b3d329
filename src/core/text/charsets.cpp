#include "core/text/charsets.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/base/error.h"

namespace fewfont {
namespace {

std::u32string ranges(std::initializer_list<std::pair<char32_t, char32_t>> spans) {
  std::u32string characters;
  for (const auto& [first, last] : spans) {
    for (char32_t c = first; c <= last; ++c) characters.push_back(c);
  }
  return characters;
}

std::u32string ks_x_1001() {
  return
#include "core/text/ks_x_1001.inc"
      ;
}

std::u32string gb_2312() {
  return
#include "core/text/gb_2312.inc"
      ;
}

std::u32string ascii() {
  return ranges({{0x21, 0x7E}});
}

/// Google Fonts' Latin Core.
std::u32string latin_core() {
  return ascii() + ranges({{0xA1, 0xA3},     {0xA5, 0xA5},     {0xA7, 0xAB},     {0xAE, 0xB0},
                           {0xB4, 0xB4},     {0xB6, 0xB8},     {0xBA, 0xBB},     {0xBF, 0x107},
                           {0x10A, 0x113},   {0x116, 0x11B},   {0x11E, 0x123},   {0x126, 0x127},
                           {0x12A, 0x12B},   {0x12E, 0x131},   {0x136, 0x137},   {0x139, 0x13E},
                           {0x141, 0x148},   {0x150, 0x155},   {0x158, 0x15B},   {0x15E, 0x161},
                           {0x164, 0x165},   {0x16A, 0x16B},   {0x16E, 0x17E},   {0x218, 0x21B},
                           {0x237, 0x237},   {0x2C6, 0x2C7},   {0x2D8, 0x2DD},   {0x300, 0x304},
                           {0x306, 0x308},   {0x30A, 0x30C},   {0x326, 0x328},   {0x1E80, 0x1E85},
                           {0x1E9E, 0x1E9E}, {0x1EF2, 0x1EF3}, {0x2013, 0x2014}, {0x2018, 0x201A},
                           {0x201C, 0x201E}, {0x2022, 0x2022}, {0x2026, 0x2026}, {0x2039, 0x203A},
                           {0x20AC, 0x20AC}, {0x2122, 0x2122}, {0x2212, 0x2212}});
}

std::u32string greek() {
  return ranges({{0x386, 0x386}, {0x388, 0x38A}, {0x38C, 0x38C}, {0x38E, 0x3A1}, {0x3A3, 0x3CE}});
}

std::u32string cyrillic() {
  return ranges({{0x400, 0x45F}, {0x490, 0x491}});
}

struct NamedSet {
  std::string_view name;
  std::u32string (*characters)();
};

constexpr std::array<NamedSet, 7> kSets = {{
    {"ascii", ascii},
    {"latin-core", latin_core},
    {"greek", greek},
    {"cyrillic", cyrillic},
    {"hangul-2350", ks_x_1001},
    {"hangul", [] { return ranges({{0xAC00, 0xD7A3}}); }},
    {"gb2312", gb_2312},
}};

}  // namespace

std::vector<std::string> charset_names() {
  std::vector<std::string> names;
  names.reserve(kSets.size());
  for (const NamedSet& set : kSets) names.emplace_back(set.name);
  return names;
}

std::u32string charset(std::string_view name) {
  const auto set = std::ranges::find(kSets, name, &NamedSet::name);
  if (set == kSets.end()) throw Error("there is no character set named " + std::string(name));
  return distinct(set->characters());
}

std::u32string companions(std::string_view name) {
  const std::u32string shared = ascii() + U"·–—‘’“”…、。〈〉《》「」『』【】〔〕";
  if (name.starts_with("hangul"))
    return shared + U"₩" + ranges({{0x3131, 0x3163}, {0x3165, 0x318E}});
  return name == "gb2312" ? shared + U"ˇˉ！（），：；？～" : U"";
}

std::u32string distinct(std::u32string characters) {
  std::ranges::sort(characters);
  characters.erase(std::ranges::unique(characters).begin(), characters.end());
  return characters;
}

}  // namespace fewfont
