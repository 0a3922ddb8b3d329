#pragma once

#include <array>
#include <string_view>

namespace fewfont {

/// How a font departs from its samples. `kSliders` gives the units.
struct Styling {
  float weight = 100;
  float width = 100;
  float slant = 0;
  float spacing = 0;

  friend bool operator==(const Styling&, const Styling&) = default;
};

struct Slider {
  std::string_view name;
  float Styling::* value;
  int least, most;
  std::string_view meaning;
};

inline constexpr std::array<Slider, 4> kSliders = {{
    {"weight", &Styling::weight, 60, 180, "Stroke thickness, in percent of the samples'"},
    {"width", &Styling::width, 70, 130, "Width, in percent of the samples'"},
    {"slant", &Styling::slant, -20, 20, "Degrees of added lean to the right"},
    {"spacing", &Styling::spacing, -10, 30, "Room added between characters, in percent of the em"},
}};

/// Throws an Error that names a value outside its slider's range.
void check(const Styling& styling);

}  // namespace fewfont
