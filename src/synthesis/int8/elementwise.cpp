#include "synthesis/int8/elementwise.h"

#include <numbers>

#include "synthesis/int8/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "synthesis/int8/elementwise.cpp"
#include <hwy/foreach_target.h>

#include "synthesis/int8/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fewfont::HWY_NAMESPACE {
namespace {

/// 1 + e to the power of -x.
HWY_INLINE Floats logistic_divisor(Floats x) {
  return all(1) +
         power_of_two(hn::Clamp(x * all(-std::numbers::log2e_v<float>), all(-60), all(60)));
}

void widen_halves(const char* halves, int count, float* values) {
  const hn::Rebind<hwy::float16_t, decltype(kFloats)> narrow;
  const auto* from = reinterpret_cast<const hwy::float16_t*>(halves);
  for (int i = 0; i < count; i += kLanes)
    hn::StoreN(hn::PromoteTo(kFloats, hn::LoadN(narrow, from + i, count - i)), kFloats, values + i,
               count - i);
}

void add(float* x, int count, const float* other) {
  for (int i = 0; i < count; i += kLanes) store(load(x + i) + load(other + i), x + i);
}

void scale_and_shift(float* x, int count, float scale, float shift) {
  for (int i = 0; i < count; i += kLanes)
    store(hn::MulAdd(load(x + i), all(scale), all(shift)), x + i);
}

void apply_silu(float* x, int count) {
  for (int i = 0; i < count; i += kLanes) store(load(x + i) / logistic_divisor(load(x + i)), x + i);
}

void apply_tanh(float* x, int count) {
  for (int i = 0; i < count; i += kLanes)
    store(all(2) / logistic_divisor(load(x + i) * all(2)) - all(1), x + i);
}

void normalise(float* x, int count, int channels) {
  constexpr float kLeastVariance = 1e-5F;
  const Floats share = all(1.0F / channels);
  for (float* const end = x + count; x < end; x += channels) {
    Floats sum = all(0);
    for (int i = 0; i < channels; i += kLanes) sum += load(x + i);
    const Floats mean = hn::SumOfLanes(kFloats, sum) * share;
    Floats squares = all(0);
    for (int i = 0; i < channels; i += kLanes)
      squares = hn::MulAdd(load(x + i) - mean, load(x + i) - mean, squares);
    const Floats scale =
        all(1) / hn::Sqrt(hn::MulAdd(hn::SumOfLanes(kFloats, squares), share, all(kLeastVariance)));
    for (int i = 0; i < channels; i += kLanes) store((load(x + i) - mean) * scale, x + i);
  }
}

void modulate(float* x, int count, int channels, const float* change) {
  for (float* const end = x + count; x < end; x += channels) {
    for (int i = 0; i < channels; i += kLanes)
      store(hn::MulAdd(load(x + i), load(change + i) + all(1), load(change + channels + i)), x + i);
  }
}

}  // namespace
}  // namespace fewfont::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewfont {

HWY_EXPORT(widen_halves);
HWY_EXPORT(add);
HWY_EXPORT(scale_and_shift);
HWY_EXPORT(apply_silu);
HWY_EXPORT(apply_tanh);
HWY_EXPORT(normalise);
HWY_EXPORT(modulate);

void widen_halves(const char* halves, Buffer<float>& values) {
  HWY_DYNAMIC_DISPATCH(widen_halves)(halves, values.size(), values.data());
}

void add(Activations& x, const Activations& other) {
  HWY_DYNAMIC_DISPATCH(add)(x.at(0), x.size(), other.at(0));
}

void scale_and_shift(Activations& x, float scale, float shift) {
  HWY_DYNAMIC_DISPATCH(scale_and_shift)(x.at(0), x.size(), scale, shift);
}

void apply_silu(Activations& x) {
  HWY_DYNAMIC_DISPATCH(apply_silu)(x.at(0), x.size());
}

void apply_tanh(Activations& x) {
  HWY_DYNAMIC_DISPATCH(apply_tanh)(x.at(0), x.size());
}

void normalise(Activations& x) {
  HWY_DYNAMIC_DISPATCH(normalise)(x.at(0), x.size(), x.channels);
}

void modulate(Activations& x, const Activations& change) {
  HWY_DYNAMIC_DISPATCH(modulate)(x.at(0), x.size(), x.channels, change.at(0));
}

}  // namespace fewfont
#endif
