#include "synthesis/int8/winograd.h"

#include "synthesis/int8/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "synthesis/int8/winograd.cpp"
#include <hwy/foreach_target.h>

#include "synthesis/int8/widened-inl.h"

// The transforms interpolate at 0, 1, -1, 2, -2 and infinity. The filter's has fractions, so it is
// scaled up to whole numbers, and the result comes out 24^2 = 9 * 2^6 times too large. That may
// overflow, but 9 has an inverse modulo 2^32, so the true sum is known modulo 2^26.
HWY_BEFORE_NAMESPACE();
namespace fewfont::HWY_NAMESPACE {
namespace {

constexpr int kTile = 4;           // the side of a tile of outputs
constexpr int kPatch = kTile + 2;  // and of the inputs that it sees
constexpr int kPoints = kPatch * kPatch;
constexpr std::int32_t kInverseOfNine = 0x38E38E39;
constexpr int kMostChannels = (1 << 25) / (9 * 255 * 128);

/// 24 G g, but a quarter of that for the last, so that twice over it stays within 144 * 128.
HWY_INLINE void transform_filter(const auto& g, const auto& put) {
  const Shorts even = g(0) + hn::ShiftLeft<2>(g(2));
  put(0, g(0) * hn::Set(kShorts, 6));
  put(1, (g(0) + g(1) + g(2)) * hn::Set(kShorts, -4));
  put(2, (g(0) - g(1) + g(2)) * hn::Set(kShorts, -4));
  put(3, even + hn::ShiftLeft<1>(g(1)));
  put(4, even - hn::ShiftLeft<1>(g(1)));
  put(5, g(2) * hn::Set(kShorts, 6));
}

/// B' d. Twice over it stays within 100 * 255.
HWY_INLINE void transform_input(const auto& get, const auto& put) {
  const Shorts d[] = {get(0), get(1), get(2), get(3), get(4), get(5)};
  const Shorts even_at_one = d[4] - hn::ShiftLeft<2>(d[2]);
  const Shorts odd_at_one = d[3] - hn::ShiftLeft<2>(d[1]);
  const Shorts even_at_two = d[4] - d[2];
  const Shorts odd_at_two = hn::ShiftLeft<1>(d[3] - d[1]);
  put(0, hn::ShiftLeft<2>(d[0] - d[2]) + even_at_two);
  put(1, even_at_one + odd_at_one);
  put(2, even_at_one - odd_at_one);
  put(3, even_at_two + odd_at_two);
  put(4, even_at_two - odd_at_two);
  put(5, d[5] - d[3] - hn::ShiftLeft<1>(odd_at_two));
}

/// A' m, with the last taken four times to make up for the filter's.
HWY_INLINE void transform_output(const auto& get, const auto& put) {
  const Integers m[] = {get(0), get(1), get(2), get(3), get(4), get(5)};
  const Integers even_at_one = m[1] + m[2];
  const Integers odd_at_one = m[1] - m[2];
  const Integers even_at_two = m[3] + m[4];
  const Integers odd_at_two = hn::ShiftLeft<1>(m[3] - m[4]);
  put(0, m[0] + even_at_one + even_at_two);
  put(1, odd_at_one + odd_at_two);
  put(2, even_at_one + hn::ShiftLeft<2>(even_at_two));
  put(3, odd_at_one + hn::ShiftLeft<2>(odd_at_two + m[5]));
}

Buffer<std::int32_t> transformed_filters(const Matrix& matrix) {
  const int channels = matrix.inputs / 9;
  if (!kIsWidened || channels > kMostChannels) return {};
  const int tap = channels / 2 * kOutputsAtOnce;
  Buffer<std::int32_t> pairs(matrix.outputs / kOutputsAtOnce * kPoints * tap);
  for (int panel = 0; panel < matrix.outputs / kOutputsAtOnce; ++panel) {
    for (int i = 0; i < tap; i += kLanes) {
      const std::int32_t* from = &matrix.words[panel * 9 * tap + i];
      std::int32_t* to = &pairs[panel * kPoints * tap + i];
      Shorts half[3][kPatch];
      for (int y = 0; y < 3; ++y) {
        transform_filter(
            [&](int x) HWY_ATTR {
              return hn::BitCast(kShorts, hn::LoadU(kIntegers, from + (y * 3 + x) * tap));
            },
            [&](int x, Shorts value) HWY_ATTR { half[y][x] = value; });
      }
      for (int x = 0; x < kPatch; ++x) {
        transform_filter([&](int y) HWY_ATTR { return half[y][x]; },
                         [&](int y, Shorts value) HWY_ATTR {
                           hn::StoreU(hn::BitCast(kIntegers, value), kIntegers,
                                      to + (y * kPatch + x) * tap);
                         });
      }
    }
  }
  return pairs;
}

/// From a patch of pixels, whose rows are `line` apart, to a run of channels for each point.
HWY_INLINE void transform_patch(const std::uint8_t* bytes, int line, int channels, Shorts zero,
                                std::int16_t* points, int stride) {
  for (int i = 0; i < channels; i += kShortLanes) {
    Shorts half[kPatch][kPatch];
    for (int y = 0; y < kPatch; ++y) {
      transform_input([&](int x)
                          HWY_ATTR { return widened(bytes + y * line + x * channels + i, zero); },
                      [&](int x, Shorts value) HWY_ATTR { half[y][x] = value; });
    }
    for (int x = 0; x < kPatch; ++x) {
      transform_input([&](int y) HWY_ATTR { return half[y][x]; },
                      [&](int y, Shorts value) HWY_ATTR {
                        hn::StoreU(value, kShorts, points + (y * kPatch + x) * stride + i);
                      });
    }
  }
}

/// From a vector of outputs' sums, as [36][16], to their values in a tile of the result.
HWY_INLINE void finish_tile(const std::int32_t* sums, Floats scales, Floats biases, float* tile,
                            int line, int channels) {
  Integers half[kPatch][kTile];
  for (int y = 0; y < kPatch; ++y) {
    transform_output(
        [&](int x)
            HWY_ATTR { return hn::LoadU(kIntegers, sums + (y * kPatch + x) * kOutputsAtOnce); },
        [&](int x, Integers value) HWY_ATTR { half[y][x] = value; });
  }
  for (int x = 0; x < kTile; ++x) {
    transform_output([&](int y) HWY_ATTR { return half[y][x]; },
                     [&](int y, Integers value) HWY_ATTR {
                       const Integers sum =
                           hn::ShiftRight<6>(value * hn::Set(kIntegers, kInverseOfNine));
                       store(hn::MulAdd(hn::ConvertTo(kFloats, sum), scales, biases),
                             tile + y * line + x * channels);
                     });
  }
}

void convolve(const std::uint8_t* bordered, int channels, Quantisation quantisation,
              const WinogradFilter& filter, Activations& result) {
  if constexpr (kIsWidened) {
    const int across = result.width / kTile;
    const int tiles = result.height / kTile * across;
    const int line = (result.width + 2) * channels;
    const int stride = tiles * channels;
    Buffer<std::int16_t> points(kPoints * stride);
    for (int tile = 0; tile < tiles; ++tile) {
      transform_patch(bordered + kTile * (tile / across * line + tile % across * channels), line,
                      channels, zero_point(quantisation), &points[tile * channels], stride);
    }
    Buffer<std::int32_t> buffer(tiles * kPoints * kOutputsAtOnce);
    std::int32_t* const sums = buffer.data();
    const std::int32_t* pairs = filter.pairs.data();
    for (int first = 0; first < result.channels; first += kOutputsAtOnce) {
      for (int point = 0; point < kPoints; ++point, pairs += channels / 2 * kOutputsAtOnce) {
        multiply_pairs(&points[point * stride], tiles, channels, pairs,
                       [&](int tile, int output, Integers sum) HWY_ATTR {
                         hn::StoreU(sum, kIntegers,
                                    sums + (tile * kPoints + point) * kOutputsAtOnce + output);
                       });
      }
      for (int tile = 0; tile < tiles; ++tile) {
        float* corner = result.at(kTile * (tile / across * result.width + tile % across)) + first;
        for (int i = 0; i < kOutputsAtOnce; i += kLanes) {
          finish_tile(sums + tile * kPoints * kOutputsAtOnce + i,
                      load(&filter.scales[first + i]) * all(quantisation.size),
                      load(&filter.biases[first + i]), corner + i, result.width * result.channels,
                      result.channels);
        }
      }
    }
  }
}

}  // namespace
}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewfont {

HWY_EXPORT(transformed_filters);
HWY_EXPORT(convolve);

std::optional<WinogradFilter> winograd_filter(const Matrix& matrix) {
  Buffer<std::int32_t> pairs = HWY_DYNAMIC_DISPATCH(transformed_filters)(matrix);
  if (pairs.empty()) return std::nullopt;
  return WinogradFilter{std::move(pairs), matrix.scales, matrix.biases};
}

void convolve(const std::uint8_t* bordered, int channels, Quantisation quantisation,
              const WinogradFilter& filter, Activations& result) {
  HWY_DYNAMIC_DISPATCH(convolve)(bordered, channels, quantisation, filter, result);
}

}  // namespace fewfont
#endif
