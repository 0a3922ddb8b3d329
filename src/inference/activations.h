#pragma once

#include <memory>
#include <vector>

namespace fewfont {

/// Leaves new elements as they are, and starts them on a cache line.
template <class T>
struct Uncleared {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  Uncleared() = default;
  template <class U>
  explicit Uncleared(const Uncleared<U>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(operator new(count * sizeof(T), kAlignment));
  }
  void deallocate(T* block, std::size_t /*count*/) { operator delete(block, kAlignment); }
  void construct(T* /*element*/) {}
  friend bool operator==(Uncleared, Uncleared) = default;
};

template <class T>
using Buffer = std::vector<T, Uncleared<T>>;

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
