#pragma once

#include <algorithm>
#include <array>

namespace fewfont {

/// A network with one hidden layer of rectifiers and one output. tools/calibrate fits them.
template <int kInputCount, int kHiddenCount>
struct Perceptron {
  using Inputs = std::array<float, kInputCount>;
  using Layer = std::array<float, kHiddenCount>;

  std::array<Layer, kInputCount> first;
  Layer biases;
  Layer second;
  float bias;

  Layer hidden(const Inputs& inputs) const {
    Layer sums = biases;
    for (int i = 0; i < kInputCount; ++i) {
#pragma omp simd
      for (int h = 0; h < kHiddenCount; ++h) sums[h] += inputs[i] * first[i][h];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  float output(const Layer& layer) const {
    float sum = bias;
    for (int h = 0; h < kHiddenCount; ++h) sum += layer[h] * second[h];
    return sum;
  }

  float operator()(const Inputs& inputs) const { return output(hidden(inputs)); }
};

/// The networks see lengths in tenths of a cap height, which keeps their numbers near one.
inline constexpr float kTenths = 10;

}  // namespace fewfont
