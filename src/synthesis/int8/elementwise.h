#pragma once

#include "synthesis/int8/activations.h"

namespace fewfont {

/// Fills `values` from as many half-precision numbers.
void widen_halves(const char* halves, Buffer<float>& values);

// Each of these changes its first argument, whose size is a multiple of 16.

void add(Activations& x, const Activations& other);
void scale_and_shift(Activations& x, float scale, float shift);
void apply_silu(Activations& x);
void apply_tanh(Activations& x);

/// Zero mean and unit variance over each pixel's channels.
void normalise(Activations& x);

/// `change` holds what each channel's scale has more than 1, and then its shift.
void modulate(Activations& x, const Activations& change);

}  // namespace fewfont
