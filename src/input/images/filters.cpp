#include "input/images/filters.h"

namespace fewfont {
namespace {

/// Mixes each pixel with the two that lie `step` away, first up and then across.
void mix_neighbours(Field& field, int step, const auto& mix) {
  const Field source = field;
  std::vector<float> row(field.width + 2 * step);
  for (int y = 0; y < field.height; ++y) {
    const auto row_at = [&](int at) {
      return &source.values[static_cast<std::size_t>(std::clamp(at, 0, field.height - 1)) *
                            field.width];
    };
    const float* below = row_at(y - step);
    const float* here = row_at(y);
    const float* above = row_at(y + step);
    for (int x = 0; x < field.width; ++x) row[x + step] = mix(below[x], here[x], above[x]);
    std::fill_n(row.begin(), step, row[step]);
    std::fill_n(row.rbegin(), step, row.rbegin()[step]);
    float* out = &field.at(0, y);
    for (int x = 0; x < field.width; ++x) out[x] = mix(row[x], row[x + step], row[x + 2 * step]);
  }
}

Field spread(Field field, int radius, const auto& choose) {
  for (int reach = 0; reach < radius;) {
    const int step = std::min(reach + 1, radius - reach);
    mix_neighbours(field, step, [&](float a, float b, float c) { return choose(a, choose(b, c)); });
    reach += step;
  }
  return field;
}

Field eroded(Field field, int radius) {
  return spread(std::move(field), radius, [](float a, float b) { return std::min(a, b); });
}

}  // namespace

float quantile(std::vector<float> values, float share) {
  const auto last = static_cast<double>(values.size() - 1);
  const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * last);
  std::ranges::nth_element(values, place);
  return *place;
}

Field averaged(const Field& field, int size, int stride) {
  Field result((field.width + stride - 1) / stride, (field.height + stride - 1) / stride, 0);
  std::vector<float> sums(field.width);
  for (int y = 0; y < result.height; ++y) {
    std::ranges::fill(sums, 0);
    for (int i = 0; i < size; ++i) {
      const int row = std::min(y * stride + i, field.height - 1);
      for (int x = 0; x < field.width; ++x) sums[x] += field.at(x, row);
    }
    for (int x = 0; x < result.width; ++x) {
      for (int i = 0; i < size; ++i)
        result.at(x, y) += sums[std::min(x * stride + i, field.width - 1)];
      result.at(x, y) /= static_cast<float>(size * size);
    }
  }
  return result;
}

Field enlarged(const Field& field, int zoom) {
  const auto widened = [zoom](const Field& narrow) {
    Field wide(zoom * narrow.width, narrow.height, 0);
    for (int y = 0; y < wide.height; ++y) {
      for (int x = 0; x < wide.width; ++x) {
        const float place = (x + 0.5F) / zoom - 0.5F;
        const float t = place - std::floor(place);
        const auto at = [&](int i) {
          return narrow.at(std::clamp(static_cast<int>(std::floor(place)) + i, 0, narrow.width - 1),
                           y);
        };
        wide.at(x, y) = at(0) + t / 2 *
                                    (at(1) - at(-1) +
                                     t * (2 * at(-1) - 5 * at(0) + 4 * at(1) - at(2) +
                                          t * (3 * (at(0) - at(1)) + at(2) - at(-1))));
      }
    }
    return wide;
  };
  return transposed(widened(transposed(widened(field))));
}

Field blurred(Field field, int passes) {
  for (int pass = 0; pass < passes; ++pass)
    mix_neighbours(field, 1 << pass, [](float a, float b, float c) { return (a + 2 * b + c) / 4; });
  return field;
}

Field dilated(Field field, int radius) {
  return spread(std::move(field), radius, [](float a, float b) { return std::max(a, b); });
}

Field opened(Field field, int radius) {
  return dilated(eroded(std::move(field), radius), radius);
}

Field closed(Field field, int radius) {
  // Without a margin, a strip of table along the picture's border would count as a valley.
  Field padded(field.width + 2 * radius, field.height + 2 * radius, 0);
  for (int y = 0; y < padded.height; ++y) {
    for (int x = 0; x < padded.width; ++x) {
      padded.at(x, y) = field.at(std::clamp(x - radius, 0, field.width - 1),
                                 std::clamp(y - radius, 0, field.height - 1));
    }
  }
  padded = eroded(dilated(std::move(padded), radius), radius);
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) field.at(x, y) = padded.at(x + radius, y + radius);
  }
  return field;
}

}  // namespace fewfont
