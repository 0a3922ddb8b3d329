#include "synthesis/int8/matmul.h"

#include <array>
#include <cmath>
#include <cstring>

#include "synthesis/int8/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "synthesis/int8/matmul.cpp"
#include <hwy/foreach_target.h>

#include "synthesis/int8/widened-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fewfont::HWY_NAMESPACE {
namespace {

constexpr int kInputsPerWord = kIsWidened ? 2 : 4;

/// Whether products are summed in 16 bits. These instruction sets have no dot product of four
/// bytes, only one of two, which gives 16 bits. Widening that takes a second multiplication, so the
/// products of four quads are added up first. The weights are scaled so that no such sum can
/// overflow, which costs them about 1.5 bits.
constexpr bool kSumsInHalves = HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3;
constexpr int kQuadsAtOnce = kSumsInHalves ? 4 : 1;
constexpr int kInputsAtOnce = 4 * kQuadsAtOnce;

HWY_INLINE std::size_t first_word(const Matrix& matrix, int output) {
  const int within = output % kOutputsAtOnce;
  return static_cast<std::size_t>(output - within) * (matrix.inputs / kInputsPerWord) + within;
}

HWY_INLINE void store_bytes(Integers values, std::uint8_t* bytes) {
  const hn::Rebind<std::uint8_t, decltype(kFloats)> narrow;
  hn::StoreU(hn::DemoteTo(narrow, values), narrow, bytes);
}

/// For each output, the largest weight or, where sums have 16 bits, the largest total of the
/// positive or of the negative weights that go into one sum.
HWY_INLINE Floats largest_weight(const float* column, int stride, int inputs) {
  Floats largest = all(kTiny);
  for (int first = 0; first < inputs; first += kInputsAtOnce) {
    for (int pair = first; pair < first + 4; pair += 2) {
      Floats sum = all(0);
      Floats size = all(0);
      for (int i = 0; i < 2 * kQuadsAtOnce; ++i) {
        const Floats weight = load(column + (pair + i / 2 * 4 + i % 2) * stride);
        sum += weight;
        size = kSumsInHalves ? size + hn::Abs(weight) : hn::Max(size, hn::Abs(weight));
      }
      largest = hn::Max(largest, kSumsInHalves ? (size + hn::Abs(sum)) * all(0.5F) : size);
    }
  }
  return largest;
}

void pack_into(const float* weights, int stride, int channels, bool whole, Matrix& matrix) {
  // 255 times 128 fits in 16 bits, and rounding may add up to 1 to each weight of a sum.
  constexpr float kLevels = kSumsInHalves ? 128 - 2 * kQuadsAtOnce : kWeightLevels;
  constexpr int kBits = 32 / kInputsPerWord;
  const bool is_kept = whole && !kSumsInHalves;
  Buffer<float> errors(channels < matrix.inputs ? matrix.inputs * kLanes : 0);
  const int inputs = matrix.inputs;
  matrix.words.resize(inputs / kInputsPerWord * matrix.outputs);
  for (int output = 0; output < matrix.outputs; output += kLanes) {
    const float* column = weights + output;
    const Floats largest = is_kept ? all(kLevels) : largest_weight(column, stride, inputs);
    const Floats to_levels = all(kLevels) / largest;
    Integers sum = hn::Zero(kIntegers);
    std::int32_t* words = &matrix.words[first_word(matrix, output)];
    for (int input = 0; input < inputs; input += kInputsPerWord, words += kOutputsAtOnce) {
      Integers word = hn::Zero(kIntegers);
      for (int i = kInputsPerWord - 1; i >= 0; --i) {
        const int at = input + i;
        Floats wanted = load(column + at * stride) * to_levels;
        if (at >= channels) wanted += load(&errors[(at - channels) * kLanes]);
        const Integers weight = rounded(wanted);
        if (!errors.empty()) store(wanted - hn::ConvertTo(kFloats, weight), &errors[at * kLanes]);
        sum += weight;
        word = hn::ShiftLeft<kBits>(word) | (weight & hn::Set(kIntegers, (1 << kBits) - 1));
      }
      hn::StoreU(word, kIntegers, words);
    }
    store(is_kept ? all(1) : largest * all(1 / kLevels), &matrix.scales[output]);
    store(hn::ConvertTo(kFloats, sum), &matrix.sums[output]);
  }
}

Quantisation quantisation_for(const float* values, int count) {
  Floats least = all(0);
  Floats most = all(kTiny);
  for (int i = 0; i < count; i += kLanes) {
    least = hn::Min(least, load(values + i));
    most = hn::Max(most, load(values + i));
  }
  const float low = hn::ReduceMin(kFloats, least);
  const float size = (hn::ReduceMax(kFloats, most) - low) / 255;
  return {size, std::rint(-low / size)};
}

void quantise(const float* values, int count, Quantisation quantisation, std::uint8_t* bytes) {
  const Floats to_levels = all(1 / quantisation.size);
  for (int i = 0; i < count; i += kLanes)
    store_bytes(rounded(hn::MulAdd(load(values + i), to_levels, all(quantisation.zero))),
                bytes + i);
}

/// Adds to a tile of sums the products of the next `kQuadsAtOnce` quads of inputs and weights.
template <int Vectors>
HWY_INLINE void add_products(const std::uint8_t* bytes, std::ptrdiff_t row_stride,
                             const std::int32_t* quads, std::ptrdiff_t to_next,
                             Integers (&sums)[kRowsAtOnce][Vectors]) {
  const hn::Repartition<std::uint8_t, decltype(kFloats)> unsigned_bytes;
  const hn::Repartition<std::int8_t, decltype(kFloats)> signed_bytes;
  const hn::Repartition<std::int16_t, decltype(kFloats)> halves;
#pragma GCC unroll 8
  for (int r = 0; r < kRowsAtOnce; ++r) {
#pragma GCC unroll 2
    for (int v = 0; v < Vectors; ++v) {
      [[maybe_unused]] auto partial = hn::Zero(halves);
#pragma GCC unroll 4
      for (int q = 0; q < kQuadsAtOnce; ++q) {
        std::int32_t quad;
        std::memcpy(&quad, bytes + r * row_stride + 4 * q, sizeof quad);
        const auto inputs = hn::BitCast(unsigned_bytes, hn::Set(kIntegers, quad));
        const auto weights = hn::BitCast(
            signed_bytes, hn::LoadU(kIntegers, quads + q * kOutputsAtOnce + v * to_next));
        if constexpr (kSumsInHalves) {
          partial += hn::SatWidenMulPairwiseAdd(halves, inputs, weights);
        } else {
          sums[r][v] = hn::SumOfMulQuadAccumulate(kIntegers, inputs, weights, sums[r][v]);
        }
      }
      if constexpr (kSumsInHalves)
        sums[r][v] += hn::WidenMulPairwiseAdd(kIntegers, partial, hn::Set(halves, 1));
    }
  }
}

template <int Vectors>
HWY_NOINLINE void multiply_columns(const Rows& rows, const Matrix& matrix, int output,
                                   float* outputs, std::ptrdiff_t stride) {
  const int run_length = matrix.inputs / rows.runs;
  const std::ptrdiff_t row_stride = rows.stride;
  const std::int32_t* const first = &matrix.words[first_word(matrix, output)];
  const std::ptrdiff_t to_next = first_word(matrix, output + kLanes) - first_word(matrix, output);
  for (int row = 0; row < rows.count; row += kRowsAtOnce) {
    Integers sums[kRowsAtOnce][Vectors];
#pragma GCC unroll 16
    for (int i = 0; i < kRowsAtOnce * Vectors; ++i)
      sums[i / Vectors][i % Vectors] = hn::Zero(kIntegers);
    const std::int32_t* quads = first;
    const std::uint8_t* bytes = rows.bytes + row * row_stride;
    const std::uint8_t* run_end = bytes + run_length;
    // One loop over all the runs: in two, GCC would copy every sum between registers at each turn.
    for (int left = matrix.inputs / kInputsAtOnce; left > 0; --left) {
      add_products<Vectors>(bytes, row_stride, quads, to_next, sums);
      quads += kOutputsAtOnce * kQuadsAtOnce;
      bytes += kInputsAtOnce;
      if (bytes == run_end && left > 1) {
        run_end += rows.run_stride;
        bytes = run_end - run_length;
      }
    }
#pragma GCC unroll 2
    for (int v = 0; v < Vectors; ++v) {
      const int column = output + v * kLanes;
      const Floats weight_sums = load(&matrix.sums[column]);
      const Floats scales = load(&matrix.scales[column]);
      const Floats biases = load(&matrix.biases[column]);
#pragma GCC unroll 8
      for (int r = 0; r < kRowsAtOnce; ++r) {
        const Quantisation quantisation = rows.quantisations[row + r];
        const Floats sum =
            hn::NegMulAdd(all(quantisation.zero), weight_sums, hn::ConvertTo(kFloats, sums[r][v]));
        store(hn::MulAdd(sum, scales * all(quantisation.size), biases),
              outputs + (row + r) * stride + column);
      }
    }
  }
}

HWY_INLINE void multiply_widened(const Rows& rows, const Matrix& matrix, float* outputs,
                                 int stride) {
  const int run_length = matrix.inputs / rows.runs;
  Buffer<std::int16_t> inputs(rows.count * matrix.inputs);
  std::int16_t* next = inputs.data();
  for (int row = 0; row < rows.count; ++row) {
    const Shorts zero = zero_point(rows.quantisations[row]);
    for (int run = 0; run < rows.runs; ++run) {
      const std::uint8_t* bytes = rows.bytes + row * rows.stride + run * rows.run_stride;
      for (int i = 0; i < run_length; i += kShortLanes, next += kShortLanes)
        hn::StoreU(widened(bytes + i, zero), kShorts, next);
    }
  }
  const Quantisation* quantisations = rows.quantisations;
  for (int first = 0; first < matrix.outputs; first += kOutputsAtOnce) {
    const float* scales = &matrix.scales[first];
    const float* biases = &matrix.biases[first];
    multiply_pairs(inputs.data(), rows.count, matrix.inputs,
                   &matrix.words[first_word(matrix, first)],
                   [&](int row, int output, Integers sums) HWY_ATTR {
                     const Floats scale = load(scales + output) * all(quantisations[row].size);
                     store(hn::MulAdd(hn::ConvertTo(kFloats, sums), scale, load(biases + output)),
                           outputs + row * stride + first + output);
                   });
  }
}

void multiply(const Rows& rows, const Matrix& matrix, float* outputs, int stride) {
  if constexpr (kIsWidened) {
    multiply_widened(rows, matrix, outputs, stride);
  } else {
    int output = 0;
    for (; output + 2 * kLanes <= matrix.outputs; output += 2 * kLanes)
      multiply_columns<2>(rows, matrix, output, outputs, stride);
    if (output < matrix.outputs) multiply_columns<1>(rows, matrix, output, outputs, stride);
  }
}

Quantisation softmax(const float* scores, int count, std::uint8_t* bytes) {
  constexpr float kPowerOfLargestByte = 7.99F;
  const hn::Repartition<std::int16_t, decltype(kFloats)> halves;
  const hn::Repartition<std::uint8_t, decltype(kFloats)> quarters;
  const hn::Repartition<std::uint64_t, decltype(kFloats)> sums;
  Floats most = load(scores);
  for (const float* four = scores; four < scores + count; four += 4 * kLanes) {
    most = hn::Max(most, hn::Max(hn::Max(load(four), load(four + kLanes)),
                                 hn::Max(load(four + 2 * kLanes), load(four + 3 * kLanes))));
  }
  const Floats offset = all(kPowerOfLargestByte) - hn::MaxOfLanes(kFloats, most);
  auto sum = hn::Zero(sums);
  for (int i = 0; i < count; i += 4 * kLanes) {
    const auto share = [&](int part) HWY_ATTR {
      return rounded(
          power_of_two<true>(hn::Max(load(scores + i + part * kLanes) + offset, all(-2))));
    };
    const auto shares =
        hn::OrderedDemote2To(quarters, hn::OrderedDemote2To(halves, share(0), share(1)),
                             hn::OrderedDemote2To(halves, share(2), share(3)));
    sum += hn::SumsOf8(shares);
    hn::StoreU(shares, quarters, bytes + i);
  }
  return {1.0F / hn::ReduceSum(sums, sum), 0};
}

}  // namespace
}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewfont {

HWY_EXPORT(pack_into);
HWY_EXPORT(quantisation_for);
HWY_EXPORT(quantise);
HWY_EXPORT(multiply);
HWY_EXPORT(softmax);

Matrix pack(const float* weights, int stride, int inputs, int outputs, int taps, bool whole) {
  Matrix matrix{inputs,
                outputs,
                {},
                Buffer<float>(outputs),
                Buffer<float>(outputs),
                Buffer<float>(outputs, 0)};
  HWY_DYNAMIC_DISPATCH(pack_into)(weights, stride, inputs / taps, whole, matrix);
  return matrix;
}

Quantisation quantisation_for(const float* values, int count) {
  return HWY_DYNAMIC_DISPATCH(quantisation_for)(values, count);
}

void quantise(const float* values, int count, Quantisation quantisation, std::uint8_t* bytes) {
  HWY_DYNAMIC_DISPATCH(quantise)(values, count, quantisation, bytes);
}

void multiply(const Rows& rows, const Matrix& matrix, float* outputs, int stride) {
  HWY_DYNAMIC_DISPATCH(multiply)(rows, matrix, outputs, stride);
}

Quantisation softmax(const float* scores, int count, std::uint8_t* bytes) {
  return HWY_DYNAMIC_DISPATCH(softmax)(scores, count, bytes);
}

}  // namespace fewfont
#endif
