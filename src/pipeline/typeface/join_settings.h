#pragma once

#include "finishing/joining/joining.h"
#include "pipeline/typeface/options.h"

namespace fewfont {

/// The samples must be placed and spaced. With `is_extended` they are those of a font file.
JoinSettings join_settings(const Samples& samples, const GenerateOptions& options,
                           float units_per_em, bool is_extended);

}  // namespace fewfont
