#include "finishing/styling/styling.h"

#include <format>

#include "core/base/error.h"

namespace fewfont {

void check(const Styling& styling) {
  for (const Slider& slider : kSliders) {
    const float value = styling.*slider.value;
    if (value >= slider.least && value <= slider.most) continue;
    throw Error(std::format("the {} must be from {} to {}, not {}", slider.name, slider.least,
                            slider.most, value));
  }
}

}  // namespace fewfont
