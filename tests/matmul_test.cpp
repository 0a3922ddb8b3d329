// The 8-bit matrix products against plain arithmetic, on every instruction set of this CPU.
// clang-format off: the first says which targets the second has.
#include "synthesis/int8/targets.h"
#include <hwy/targets.h>
// clang-format on

#include <gtest/gtest.h>

#include "core/base/random.h"
#include "synthesis/int8/matmul.h"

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

}  // namespace
}  // namespace fewfont
