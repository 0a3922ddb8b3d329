#pragma once

#include <cstdint>
#include <random>
#include <string_view>

namespace fewfont {

/// FNV-1a. Unlike std::hash it is the same everywhere, so splits and seeds can depend on it.
constexpr std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : text) hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

/// Seeded draws that are the same with every standard library.
class Random {
 public:
  /// Each `stream` of a seed is an unrelated sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : engine_(std::mt19937_64(seed)() + stream) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 40U) * 0x1p-24F;
  }
  /// In (-limit, limit), and more often near zero.
  float around_zero(float limit) {
    const float up = between(0, limit);
    return up - between(0, limit);
  }
  bool chance(float probability) { return between(0, 1) < probability; }
  std::size_t below(std::size_t count) { return engine_() % count; }
  const auto& pick(const auto& items) { return items[below(std::size(items))]; }

  void shuffle(auto& items) {
    for (std::size_t i = std::size(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace fewfont
