#include "core/text/han_components.h"

#include <map>
#include <string_view>

namespace fewfont {
namespace {

constexpr const char32_t* kTable =
#include "core/text/han_components.inc"
    ;

std::multimap<char32_t, HanComponent> by_character() {
  constexpr std::u32string_view kSides = U"LRTBOI";
  std::multimap<char32_t, HanComponent> table;
  HanComponent component{-1, {}};
  for (const char32_t c : std::u32string_view(kTable)) {
    if (const std::size_t side = kSides.find(c); side < kSides.size()) {
      component = {component.number + 1, static_cast<ComponentSide>(side)};
    } else {
      table.emplace(c, component);
    }
  }
  return table;
}

}  // namespace

std::vector<HanComponent> components_of(char32_t character) {
  static const std::multimap<char32_t, HanComponent> table = by_character();
  std::vector<HanComponent> components;
  for (auto [next, end] = table.equal_range(character); next != end; ++next)
    components.push_back(next->second);
  return components;
}

}  // namespace fewfont
