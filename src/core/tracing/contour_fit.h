#pragma once

#include "core/tracing/ring.h"
#include "core/tracing/trace.h"

namespace fewfont {

/// The ring as corners, the lines between them, and curves for what is left.
Contour fit_contour(const Ring& ring, const TraceOptions& options);

}  // namespace fewfont
