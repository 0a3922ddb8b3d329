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

/// Adding this to a number below 2^22 leaves the nearest whole one in the low bits.
constexpr float kRounder = 12582912;

HWY_INLINE Integers rounded(Floats small) {
  return hn::BitCast(kIntegers, small + all(kRounder)) - hn::BitCast(kIntegers, all(kRounder));
}

/// For powers from -126 to 126: within one part in 10,000 or, if `Rough`, in 500.
template <bool Rough = false>
HWY_INLINE Floats power_of_two(Floats power) {
  const Floats whole = power + all(kRounder);
  const Floats rest = power - (whole - all(kRounder));
  const Floats slope =
      Rough ? hn::MulAdd(all(0.2398640F), rest, all(0.7029418F))
            : hn::MulAdd(hn::MulAdd(all(0.0550089F), rest, all(0.2422110F)), rest, all(0.6932829F));
  return hn::BitCast(kFloats, hn::BitCast(kIntegers, hn::MulAdd(slope, rest, all(1))) +
                                  hn::ShiftLeft<23>(hn::BitCast(kIntegers, whole)));
}

}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
