#pragma once

#include "core/font/samples.h"
#include "finishing/forms/form_maker.h"
#include "pipeline/typeface/options.h"

namespace fewfont {

/// Throws an Error if the number of forms is given and out of range.
void check_variants(std::optional<int> variants);

/// Drops the repeats that no form can come from: those without ink or without a sample, which must
/// be rising, and those beyond `kMostForms`.
void keep_usable_repeats(Samples& samples);

/// For samples that are placed and spaced. Unless the options say, handwriting gets three forms and
/// print one. The repeats are not yet restyled.
FormSettings form_settings(const Samples& samples, const GenerateOptions& options,
                           float units_per_em);

}  // namespace fewfont
