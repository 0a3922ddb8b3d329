// Included once for each instruction set.
#if defined(FEWFONT_WIDENED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FEWFONT_WIDENED_INL
#undef FEWFONT_WIDENED_INL
#else
#define FEWFONT_WIDENED_INL
#endif

#include <cmath>
#include <cstring>

#include "synthesis/int8/matmul.h"
#include "synthesis/int8/vectors-inl.h"

// Products of 16-bit integers, for the instruction sets that cannot multiply bytes.
HWY_BEFORE_NAMESPACE();
namespace fewfont::HWY_NAMESPACE {

/// Whether weights and inputs are widened to 16 bits before they are multiplied.
constexpr bool kIsWidened = HWY_TARGET == HWY_SSE2 || HWY_TARGET == HWY_WASM;

constexpr hn::Repartition<std::int16_t, decltype(kFloats)> kShorts;
constexpr int kShortLanes = 2 * kLanes;
using Shorts = hn::Vec<decltype(kShorts)>;

/// A vector of bytes, less their zero point.
HWY_INLINE Shorts widened(const std::uint8_t* bytes, Shorts zero) {
  return hn::PromoteTo(kShorts, hn::LoadU(hn::Rebind<std::uint8_t, decltype(kShorts)>(), bytes)) -
         zero;
}

HWY_INLINE Shorts zero_point(Quantisation quantisation) {
  return hn::Set(kShorts, static_cast<std::int16_t>(std::lrint(quantisation.zero)));
}

/// Multiplies an even `count` of rows by the weights of 16 outputs, as [inputs / 2][16] pairs.
/// Calls `finish` with a row, an output, and the sums for a vector of outputs from there, modulo
/// 2^32.
HWY_INLINE void multiply_pairs(const std::int16_t* rows, int count, int inputs,
                               const std::int32_t* pairs, const auto& finish) {
  // Eight sums leave room for the operands in the 14 or so registers that V8 has on x86. Unrolling
  // the loop over inputs made it slower in both V8 and SpiderMonkey.
  constexpr int kRows = 2;
  constexpr int kVectors = kOutputsAtOnce / kLanes;
  for (int row = 0; row < count; row += kRows) {
    Integers sums[kRows][kVectors];
#pragma GCC unroll 8
    for (int i = 0; i < kRows * kVectors; ++i)
      sums[i / kVectors][i % kVectors] = hn::Zero(kIntegers);
    const std::int32_t* weights = pairs;
    const std::int16_t* const first = rows + row * inputs;
    for (const std::int16_t* next = first; next != first + inputs;
         next += 2, weights += kOutputsAtOnce) {
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) {
        const Shorts weight = hn::BitCast(kShorts, hn::LoadU(kIntegers, weights + v * kLanes));
#pragma GCC unroll 2
        for (int r = 0; r < kRows; ++r) {
          std::int32_t pair;
          std::memcpy(&pair, next + r * inputs, sizeof pair);
          sums[r][v] += hn::WidenMulPairwiseAdd(
              kIntegers, hn::BitCast(kShorts, hn::Set(kIntegers, pair)), weight);
        }
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kRows * kVectors; ++i)
      finish(row + i / kVectors, i % kVectors * kLanes, sums[i / kVectors][i % kVectors]);
  }
}

}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
