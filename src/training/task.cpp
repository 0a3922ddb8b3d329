#include "training/task.h"

namespace fewfont {

double rate_share(std::int64_t step, double progress) {
  constexpr double kWarmUpSteps = 200;
  constexpr double kDecayingShare = 0.7;
  const double warmth = std::max((step + 1) / kWarmUpSteps, 10 * progress);
  return std::min({warmth, 1.0, (1 - progress) / kDecayingShare});
}

Tensor tiled(const Tensor& pictures) {
  return pictures.flip(2).transpose(1, 2).flatten(2).flatten(0, 1);
}

}  // namespace fewfont
