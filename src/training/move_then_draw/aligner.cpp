#include "training/move_then_draw/aligner.h"

namespace fewfont {

Aligner::Aligner(Weights& weights, const NetworkShape& shape)
    : Aligner({&weights, kName}, shape.middle, shape.coarse / 2) {}

Aligner::Aligner(const Scope& scope, int middle, int coarse)
    : stem_(scope / "stem", 32, middle),
      middle_in_(scope / "middle_in", middle),
      to_coarse_(scope / "to_coarse", 4 * middle, coarse),
      coarse_(scope / "coarse", 2, coarse),
      from_coarse_(scope / "from_coarse", coarse, 4 * middle),
      middle_out_(scope / "middle_out", middle),
      output_(scope / "output", middle, 2, Start::kOutput) {}

Tensor Aligner::operator()(const Tensor& moved, const Tensor& truths) const {
  const Tensor pairs =
      TorchRuntime::fold(TorchRuntime::squashed(at::stack({moved, truths}, -1)) + 1, 4);
  const Tensor middle = middle_in_(stem_(pairs));
  const Tensor coarse = coarse_(to_coarse_(TorchRuntime::fold(middle, 2)));
  return TorchRuntime::precise(
             output_(middle_out_(middle + TorchRuntime::unfold(from_coarse_(coarse), 2)))) *
         kPixelsPerOutput;
}

}  // namespace fewfont
