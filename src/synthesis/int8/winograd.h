#pragma once

#include <optional>

#include "synthesis/int8/matmul.h"

// Winograd's F(4x4, 3x3), which makes 16 pixels of a convolution with 36 multiplications rather
// than 144. It is done in integers, and gives exactly what `multiply` does.
namespace fewfont {

struct WinogradFilter {
  Buffer<std::int32_t> pairs;  // [outputs / 16][36][channels / 2][16]
  Buffer<float> scales;
  Buffer<float> biases;
};

/// From a 3 by 3 convolution's matrix. None if this instruction set multiplies bytes, which the
/// transformed values do not fit in, or if there are too many channels for exact sums.
std::optional<WinogradFilter> winograd_filter(const Matrix& matrix);

/// `bordered` has a pixel more than `result` all round. The result's sides are multiples of 8.
void convolve(const std::uint8_t* bordered, int channels, Quantisation quantisation,
              const WinogradFilter& filter, Activations& result);

}  // namespace fewfont
