#pragma once

#include "input/notes/finds.h"
#include "input/notes/upright_page.h"

namespace fewfont {

/// A find that has been cut out, and the signs that it may be wrong.
struct Cutout {
  static constexpr std::size_t kSigns = 15;

  std::size_t find;
  Outline outline = {};  // in the segmenter's pixels
  std::array<float, kSigns> signs = {};
  /// How unlike the other copies of its character it is; 0 if there are none.
  float oddness = 0;
};

/// By rising character. Of one that occurs very often, only the likelier copies.
std::vector<Cutout> cutouts_of(const UprightPage& page, const Finds& finds,
                               std::span<const Face> library);

}  // namespace fewfont
