// Included once for each instruction set.
#if defined(FEWFONT_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FEWFONT_VECTORS_INL
#undef FEWFONT_VECTORS_INL
#else
#define FEWFONT_VECTORS_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewfont::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kFloats;
constexpr hn::RebindToSigned<decltype(kFloats)> kIntegers;
constexpr int kLanes = hn::MaxLanes(kFloats);
using Floats = hn::Vec<decltype(kFloats)>;
using Integers = hn::Vec<decltype(kIntegers)>;

HWY_INLINE Floats all(float value) {
  return hn::Set(kFloats, value);
}

HWY_INLINE Floats load(const float* values) {
  return hn::LoadU(kFloats, values);
}

HWY_INLINE void store(Floats vector, float* values) {
  hn::StoreU(vector, kFloats, values);
}

/// Within one part in 10,000, for powers from -126 to 126.
HWY_INLINE Floats power_of_two(Floats power) {
  // Adding this leaves the nearest whole number in the low bits.
  const Floats rounder = all(12582912);
  const Floats rounded = power + rounder;
  const Floats rest = power - (rounded - rounder);
  const Floats near = hn::MulAdd(
      hn::MulAdd(hn::MulAdd(all(0.0550089F), rest, all(0.2422110F)), rest, all(0.6932829F)), rest,
      all(1));
  return hn::BitCast(
      kFloats, hn::BitCast(kIntegers, near) + hn::ShiftLeft<23>(hn::BitCast(kIntegers, rounded)));
}

}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
