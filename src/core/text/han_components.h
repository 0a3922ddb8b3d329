#pragma once

#include <cstdint>
#include <vector>

namespace fewfont {

enum class ComponentSide : std::uint8_t { kLeft, kRight, kTop, kBottom, kOutside, kInside };

/// One component in one place, such as 氵 on the left.
struct HanComponent {
  int number;
  ComponentSide side;
};

/// The two halves of a character, as far as several characters share them.
std::vector<HanComponent> components_of(char32_t character);

}  // namespace fewfont
