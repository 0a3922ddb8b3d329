// The 8-bit matrix products against plain arithmetic, on every instruction set of this CPU.
// clang-format off: the first says which targets the second has.
#include "synthesis/int8/targets.h"
#include <hwy/targets.h>
// clang-format on

#include <gtest/gtest.h>

#include <numeric>

#include "core/base/random.h"
#include "synthesis/int8/matmul.h"
#include "synthesis/int8/winograd.h"

namespace fewfont {
namespace {

constexpr int kInputs = 48;
constexpr int kOutputs = 48;

/// The largest error of an output, as a share of the sum of its terms' sizes.
float worst_error(const std::vector<float>& weights, const std::vector<std::uint8_t>& bytes) {
  const std::vector<Quantisation> quantisations(kRowsAtOnce, {0.5F, 3});
  std::vector<float> outputs(kRowsAtOnce * kOutputs);
  multiply({bytes.data(), quantisations.data(), kRowsAtOnce, kInputs},
           pack(weights.data(), kOutputs, kInputs, kOutputs), outputs.data(), kOutputs);
  float worst = 0;
  for (int i = 0; i < std::ssize(outputs); ++i) {
    float exact = 0;
    float size = 0;
    for (int input = 0; input < kInputs; ++input) {
      const float term = 0.5F * (bytes[i / kOutputs * kInputs + input] - 3.0F) *
                         weights[input * kOutputs + i % kOutputs];
      exact += term;
      size += std::abs(term);
    }
    worst = std::max(worst, std::abs(outputs[i] - exact) / size);
  }
  return worst;
}

TEST(Matmul, AgreesWithPlainArithmeticAndNeverOverflows) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    Random random(1);
    std::vector<float> weights(kInputs * kOutputs);
    std::vector<std::uint8_t> bytes(kRowsAtOnce * kInputs);
    for (float& weight : weights) weight = random.between(-1, 1);
    for (std::uint8_t& byte : bytes) byte = random.below(256);
    EXPECT_LT(worst_error(weights, bytes), 0.02);

    // The largest sums there can be. Equal weights all round the same way, by up to 1 in 31.
    std::ranges::fill(bytes, 255);
    for (const float spread : {0.0F, 0.1F, 0.5F}) {
      for (int i = 0; i < std::ssize(weights); ++i)
        weights[i] = (i % 2 == 0 ? 1.0F : -1.0F) * (1 + random.between(0, spread));
      EXPECT_LT(worst_error(weights, bytes), 0.04) << spread;
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

/// The most that Winograd's sums are exact for.
constexpr int kChannels = 112;
constexpr int kHeight = 8;
constexpr int kWidth = 16;
constexpr int kLine = (kWidth + 2) * kChannels;

void expect_direct_convolution(const std::vector<float>& weights,
                               const std::vector<std::uint8_t>& bordered, float zero) {
  Matrix matrix = pack(weights.data(), kOutputs, 9 * kChannels, kOutputs, 9);
  std::iota(matrix.biases.begin(), matrix.biases.end(), 0);
  const std::vector<Quantisation> quantisations(kWidth, {0.5F, zero});
  Activations direct(kHeight, kWidth, kOutputs);
  for (int y = 0; y < kHeight; ++y) {
    multiply({&bordered[y * kLine], quantisations.data(), kWidth, kChannels, 3, kLine}, matrix,
             direct.at(y * kWidth), kOutputs);
  }
  Activations result(kHeight, kWidth, kOutputs);
  convolve(bordered.data(), kChannels, quantisations[0], winograd_filter(matrix).value(), result);
  EXPECT_TRUE(result.values == direct.values);
}

TEST(Winograd, GivesExactlyTheDirectConvolution) {
  if ((hwy::SupportedTargets() & HWY_SSE2) == 0) GTEST_SKIP() << "only SSE2 has it natively";
  hwy::SetSupportedTargetsForTest(HWY_SSE2);
  Random random(1);
  std::vector<float> weights(9 * (kChannels + 16) * kOutputs);
  std::vector<std::uint8_t> bordered((kHeight + 2) * kLine);
  for (float& weight : weights) weight = random.between(-1, 1);
  for (std::uint8_t& byte : bordered) byte = random.below(256);
  expect_direct_convolution(weights, bordered, 77);

  // The largest transformed weights and sums there can be, of both signs.
  for (int i = 0; i < std::ssize(weights); ++i) weights[i] = i % 2 == 0 ? 1 : -1;
  for (std::uint8_t& byte : bordered) byte = random.below(2) * 255;
  expect_direct_convolution(weights, bordered, 0);
  std::ranges::fill(bordered, 255);
  expect_direct_convolution(weights, bordered, 0);

  EXPECT_FALSE(winograd_filter(pack(weights.data(), kOutputs, 9 * (kChannels + 16), kOutputs, 9)));
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace fewfont
