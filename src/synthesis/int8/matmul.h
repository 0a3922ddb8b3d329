#pragma once

#include <cstdint>

#include "synthesis/int8/activations.h"

// Matrix products in 8-bit integers, which CPUs multiply two to four times as fast as floats.
namespace fewfont {

/// What the numbers of rows and of outputs are multiples of.
inline constexpr int kRowsAtOnce = 8;
inline constexpr int kOutputsAtOnce = 16;

/// What an output's largest weight is rounded to, unless the instruction set needs coarser ones.
inline constexpr float kWeightLevels = 126;
/// The least range of values that is quantised, so that no scale is zero.
inline constexpr float kTiny = 1e-20F;

/// A linear map. Each output has its own scale.
struct Matrix {
  int inputs = 0, outputs = 0;
  /// As [outputs / 16][inputs / 4][16], each with four inputs' weights. Instruction sets that
  /// cannot multiply bytes have twice as many, each with two weights of 16 bits.
  Buffer<std::int32_t> words;
  Buffer<float> scales;
  Buffer<float> sums;  // of each output's weights
  Buffer<float> biases;
};

/// `weights` has a run of `outputs` for each input, `stride` apart. Both counts are multiples
/// of 16. The biases are zero.
/// A convolution's inputs are the same channels at several `taps`. Neighbouring pixels are alike,
/// so each weight makes up for the rounding of the tap before.
/// Weights that are `whole` numbers of 8 bits are kept as they are, if the instruction set can.
Matrix pack(const float* weights, int stride, int inputs, int outputs, int taps = 1,
            bool whole = false);

/// A byte stands for (byte - zero) * size.
struct Quantisation {
  float size;
  float zero;
};

/// The finest that covers zero and the values. Counts are multiples of 16.
Quantisation quantisation_for(const float* values, int count);
void quantise(const float* values, int count, Quantisation quantisation, std::uint8_t* bytes);

/// Quantised rows. A row of a convolution is three runs of three pixels.
struct Rows {
  const std::uint8_t* bytes;
  const Quantisation* quantisations;
  int count;
  int stride;
  int runs = 1;
  int run_stride = 0;
};

/// Writes each row's outputs, `stride` apart.
void multiply(const Rows& rows, const Matrix& matrix, float* outputs, int stride);

/// Bytes in proportion to 2 to the power of the scores, and the quantisation that makes their
/// sum 1. The count is a multiple of 64.
Quantisation softmax(const float* scores, int count, std::uint8_t* bytes);

}  // namespace fewfont
