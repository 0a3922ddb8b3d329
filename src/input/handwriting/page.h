#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// A picture of a page with the light taken out.
struct Page {
  /// How much darker than the paper each pixel is, from 0 to 1.
  Field darkness;
  /// The lightness without pen strokes and ruling, at one pixel for `step`: it shows the edges of
  /// the sheet and of shadows.
  Field surface;
  int step = 1;
};

/// Light writing on a dark ground counts as ink too.
Page without_lighting(Field lightness);

/// The darkness of the sheet alone, without the table. If its four sides show, seen from above.
Field sheet_of(const Page& page);

/// Whether it has no more than dust on it.
bool is_blank(const Page& page);

/// Turned by up to 45 degrees, so that its rows of writing or its lines run level or upright.
Field levelled(Field darkness);

}  // namespace fewfont
