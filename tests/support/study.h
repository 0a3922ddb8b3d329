#pragma once

#include <cstdlib>
#include <ranges>
#include <string>

// Settings that turn a quick seeded test into a longer study.
namespace fewfont {

/// From the environment.
inline std::string setting(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

inline std::ranges::iota_view<int, int> seeds(int usual_count) {
  const int first = std::stoi(setting("FEWFONT_SEED", "0"));
  return std::views::iota(first,
                          first + std::stoi(setting("FEWFONT_TRIES", std::to_string(usual_count))));
}

}  // namespace fewfont
