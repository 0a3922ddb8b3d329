#pragma once

#include <cmath>
#include <format>
#include <numeric>
#include <span>
#include <vector>

#include "core/base/random.h"

namespace fewfont {

template <class Network>
struct Example {
  Network::Inputs inputs;
  float target;
  std::size_t font;
};

/// Visits each weight of several networks of one shape together.
template <class Network, class... Others>
void for_each_weight(const auto& visit, Network& network, Others&... others) {
  for (std::size_t h = 0; h < network.biases.size(); ++h) {
    visit(network.biases[h], others.biases[h]...);
    visit(network.second[h], others.second[h]...);
    for (std::size_t i = 0; i < network.first.size(); ++i)
      visit(network.first[i][h], others.first[i][h]...);
  }
  visit(network.bias, others.bias...);
}

/// Adam on the Huber loss, which is linear past `bend`. If `offsets` has one for each font, they
/// are fitted too, and take up what all of a font's examples have in common.
template <class Network>
Network descend(std::span<const Example<Network>> examples, int steps, float bend,
                std::span<float> offsets) {
  constexpr int kBatchSize = 256;
  Random random(1);
  Network network{};
  for_each_weight([&](float& weight) { weight = random.around_zero(0.2F); }, network);
  Network momentum{};
  Network energy{};
  for (int step = 0; step < steps; ++step) {
    Network gradient{};
    for (int n = 0; n < kBatchSize; ++n) {
      const auto& [inputs, target, font] = random.pick(examples);
      const auto hidden = network.hidden(inputs);
      const float offset = offsets.empty() ? 0 : offsets[font];
      const float miss = std::clamp(network.output(hidden) + offset - target, -bend, bend);
      if (!offsets.empty()) offsets[font] -= 0.02F * miss + 1e-4F * offset;
      typename Network::Layer back;
      for (std::size_t h = 0; h < back.size(); ++h) {
        back[h] = hidden[h] > 0 ? miss * network.second[h] : 0;
        gradient.second[h] += miss * hidden[h];
        gradient.biases[h] += back[h];
      }
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        for (std::size_t h = 0; h < back.size(); ++h) gradient.first[i][h] += back[h] * inputs[i];
      }
      gradient.bias += miss;
    }
    const float rate = 0.004F * std::min(step / 500.0F, 1 - static_cast<float>(step) / steps);
    const auto update = [&](float& weight, float& slope, float& mean, float& square) {
      mean += 0.1F * (slope - mean);
      square += 0.01F * (slope * slope + 1e-8F - square);
      weight -= rate * (mean / std::sqrt(square) + 0.02F * weight);
      // Subnormal numbers would slow everything down.
      if (std::abs(mean) < 1e-12F) mean = 0;
    };
    for_each_weight(update, network, gradient, momentum, energy);
  }
  return network;
}

/// The weights as they stand between a network's braces.
template <class Network>
std::string as_source(const Network& network) {
  const auto row = [](const Network::Layer& layer) {
    std::string text = "{";
    for (const float weight : layer) text += std::format("{:.3f},", weight);
    return text + "},\n";
  };
  std::string text = "// Written by fewfont-calibrate.\n{{\n";
  for (const auto& layer : network.first) text += row(layer);
  return text + "}},\n" + row(network.biases) + row(network.second) +
         std::format("{:.3f}\n", network.bias);
}

}  // namespace fewfont
