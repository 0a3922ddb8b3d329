#pragma once

#include "synthesis/parts/stroke_template.h"

namespace fewfont {

/// The parts are numbered by their JamoPlace.
StrokeTemplate syllable_template(char32_t syllable);

}  // namespace fewfont
