#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace fewfont {

/// Bytes that are fetched a range at a time, from memory, a file or elsewhere.
struct ByteSource {
  std::uint64_t size = 0;
  /// The range must lie within `size`. Any thread may call.
  std::function<std::string(std::uint64_t offset, std::size_t count)> read;

  std::string all() const { return read(0, size); }
  /// The first `most` bytes, or all if there are fewer.
  std::string head(std::size_t most) const { return read(0, std::min<std::uint64_t>(most, size)); }
};

inline ByteSource in_memory(std::string bytes) {
  const auto kept = std::make_shared<const std::string>(std::move(bytes));
  return {kept->size(),
          [kept](std::uint64_t offset, std::size_t count) { return kept->substr(offset, count); }};
}

}  // namespace fewfont
