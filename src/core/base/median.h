#pragma once

#include <algorithm>
#include <vector>

namespace fewfont {

/// There must be a value.
inline float median(std::vector<float> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace fewfont
