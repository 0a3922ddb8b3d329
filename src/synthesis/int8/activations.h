#pragma once

#include <cstdint>
#include <vector>

namespace fewfont {

/// Leaves new elements as they are, and starts them on a cache line. It aligns by hand, since
/// glibc's aligned blocks are seldom reused and a large font would take twice the memory.
template <class T>
struct AlignedAllocator {
  using value_type = T;
  static constexpr std::size_t kLine = 64;

  AlignedAllocator() = default;
  template <class U>
  explicit AlignedAllocator(const AlignedAllocator<U>& /*other*/) {}

  T* allocate(std::size_t count) {
    auto* block = static_cast<unsigned char*>(operator new(count * sizeof(T) + kLine));
    const std::size_t skipped = kLine - reinterpret_cast<std::uintptr_t>(block) % kLine;
    block[skipped - 1] = skipped;
    return reinterpret_cast<T*>(block + skipped);
  }
  void deallocate(T* elements, std::size_t /*count*/) {
    auto* start = reinterpret_cast<unsigned char*>(elements);
    operator delete(start - start[-1]);
  }
  void construct(T* /*element*/) {}
  friend bool operator==(AlignedAllocator, AlignedAllocator) = default;
};

template <class T>
using Buffer = std::vector<T, AlignedAllocator<T>>;

/// One glyph's values at some layer: a run of channels for each pixel, row by row.
struct Activations {
  int height = 0, width = 0, channels = 0;
  Buffer<float> values;

  Activations(int rows, int columns, int depth)
      : height(rows), width(columns), channels(depth), values(rows * columns * depth) {}

  int pixels() const { return height * width; }
  int size() const { return pixels() * channels; }
  float* at(int pixel) { return &values[pixel * channels]; }
  const float* at(int pixel) const { return &values[pixel * channels]; }
};

}  // namespace fewfont
