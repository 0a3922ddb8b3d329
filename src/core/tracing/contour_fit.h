#pragma once

#include "core/tracing/ring.h"
#include "core/tracing/trace.h"

namespace fewfont {

/// The ring as corners, the lines between them, and curves for what is left.
Contour fit_contour(const Ring& ring, const TraceOptions& options);

/// Whether a fit is of about the size of what it stands for. That of a sliver may not be.
bool keeps_area(const Contour& contour, const Polygon& polygon);

}  // namespace fewfont
