#include "synthesis/int8/runtime.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

#include "synthesis/int8/elementwise.h"

namespace fewfont {
namespace {

/// Calls `copy` with the places of each run of values that lies together in a picture and in its
/// folding.
void for_each_run(const Activations& folded, int block, const auto& copy) {
  const int run = folded.channels / block;
  int plain = 0;
  for (int y = 0; y < folded.height * block; ++y) {
    const int first = (y / block) * folded.width * folded.channels + (y % block) * run;
    for (int x = 0; x < folded.width; ++x, plain += run)
      copy(plain, first + x * folded.channels, run);
  }
}

}  // namespace

Activations operator+(const Activations& a, Activations b) {
  add(b, a);
  return b;
}

Activations operator+(Activations a, float shift) {
  scale_and_shift(a, 1, shift);
  return a;
}

Activations operator*(Activations a, float scale) {
  scale_and_shift(a, scale, 0);
  return a;
}

Activations Int8Runtime::squashed(Activations field) {
  scale_and_shift(field, 1 / kSquashScale, 0);
  apply_tanh(field);
  return field;
}

Activations Int8Runtime::halved(const Activations& field) {
  Activations half(field.height / 2, field.width / 2, 1);
  for (int y = 0; y < half.height; ++y) {
    const float* lower = field.at(2 * y * field.width);
    const float* upper = lower + field.width;
    float* row = half.at(y * half.width);
    for (int x = 0; x < half.width; ++x)
      row[x] = (lower[2 * x] + lower[2 * x + 1] + upper[2 * x] + upper[2 * x + 1]) / 4;
  }
  return half;
}

Activations Int8Runtime::fold(const Activations& features, int block) {
  Activations result(features.height / block, features.width / block,
                     features.channels * block * block);
  for_each_run(result, block, [&](int plain, int folded, int run) {
    std::copy_n(&features.values[plain], run, &result.values[folded]);
  });
  return result;
}

Activations Int8Runtime::unfold(const Activations& features, int block) {
  Activations result(features.height * block, features.width * block,
                     features.channels / block / block);
  for_each_run(features, block, [&](int plain, int folded, int run) {
    std::copy_n(&features.values[folded], run, &result.values[plain]);
  });
  return result;
}

Activations Int8Runtime::joined(const Activations& a, const Activations& b) {
  Activations both(a.height, a.width, a.channels + b.channels);
  for (int i = 0; i < a.pixels(); ++i)
    std::copy_n(b.at(i), b.channels, std::copy_n(a.at(i), a.channels, both.at(i)));
  return both;
}

Activations Int8Runtime::mean(const Activations& tokens) {
  Activations sum(1, 1, tokens.channels);
  std::ranges::fill(sum.values, 0);
  for (int i = 0; i < tokens.pixels(); ++i)
    std::transform(sum.values.begin(), sum.values.end(), tokens.at(i), sum.at(0), std::plus());
  return std::move(sum) * (1.0F / tokens.pixels());
}

Activations Int8Runtime::silu(Activations features) {
  apply_silu(features);
  return features;
}

Activations Int8Runtime::normalised(Activations features) {
  normalise(features);
  return features;
}

Activations Int8Runtime::modulated(Activations features, const Activations& change) {
  modulate(features, change);
  return features;
}

Int8Runtime::Memory Int8Runtime::memory(const Activations& keys_and_values) {
  const int tokens = keys_and_values.pixels();
  const int width = keys_and_values.channels / 2;
  // Scores are powers of two, which are quicker than powers of e.
  const float sharpness = std::numbers::log2e_v<float> / std::sqrt(float{kHeadWidth});
  Memory heads;
  Buffer<float> keys(kHeadWidth * tokens);
  for (int first = 0; first < width; first += kHeadWidth) {
    for (int token = 0; token < tokens; ++token) {
      const float* key = keys_and_values.at(token) + first;
      for (int i = 0; i < kHeadWidth; ++i) keys[i * tokens + token] = key[i] * sharpness;
    }
    heads.push_back({pack(keys.data(), tokens, kHeadWidth, tokens),
                     pack(keys_and_values.at(0) + width + first, 2 * width, tokens, kHeadWidth)});
  }
  return heads;
}

Activations Int8Runtime::attend(const Activations& queries, const Memory& memory) {
  const QuantisedPixels asked(queries);
  const int tokens = memory.front().keys.outputs;
  const int width = queries.channels;
  Activations result(queries.height, queries.width, width);
  Buffer<float> scores(kRowsAtOnce * tokens);
  Buffer<std::uint8_t> shares(scores.size());
  std::array<Quantisation, kRowsAtOnce> quantisations{};
  int first = 0;
  for (const auto& [keys, values] : memory) {
    for (int row = 0; row < queries.pixels(); row += kRowsAtOnce) {
      multiply({&asked.bytes[row * width + first], &asked.quantisations[row], kRowsAtOnce, width},
               keys, scores.data(), tokens);
      for (int i = 0; i < kRowsAtOnce; ++i)
        quantisations[i] = softmax(&scores[i * tokens], tokens, &shares[i * tokens]);
      multiply({shares.data(), quantisations.data(), kRowsAtOnce, tokens}, values,
               result.at(row) + first, width);
    }
    first += kHeadWidth;
  }
  return result;
}

}  // namespace fewfont
