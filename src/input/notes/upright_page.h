#pragma once

#include "core/writing/segmenter.h"
#include "input/images/pen.h"

namespace fewfont {

/// A page with its lines level and its ruling taken out, and what the segmenter says of it.
struct UprightPage {
  Field darkness;
  Pen pen;
  /// The votes are in pixels of a picture that is so many times as large.
  float zoom = 1;
  InkVotes votes = {};

  Point size_of_votes() const {
    return {std::ceil(darkness.width * zoom), std::ceil(darkness.height * zoom)};
  }
};

/// Finds which way up the writing is, and its size. There are no votes if nothing is written.
UprightPage upright_page(Field sheet, const Segmenter& segmenter);

}  // namespace fewfont
