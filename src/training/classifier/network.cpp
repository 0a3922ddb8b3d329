#include "training/classifier/network.h"

#include "training/data/alphabets.h"

namespace fewfont {
namespace {

constexpr std::array<std::int64_t, 4> kClasses = {kAlphanumerics.size(), kJamoCounts[0],
                                                  kJamoCounts[1], kJamoCounts[2]};

}  // namespace

ClassifierNetwork::ClassifierNetwork(Weights& weights, int width)
    : ClassifierNetwork({&weights, "reader"}, width) {}

ClassifierNetwork::ClassifierNetwork(const Scope& scope, int width)
    : stem_(scope / "stem", 4, width),
      to_middle_(scope / "to_middle", 4 * width, 2 * width),
      middle_(scope / "middle", 2 * width),
      to_coarse_(scope / "to_coarse", 8 * width, 3 * width),
      coarse_(scope / "coarse", 3 * width),
      to_parts_(scope / "to_parts", 12 * width, 2 * width),
      hidden_(scope / "hidden", 32 * width, 6 * width),
      output_(scope / "output", 6 * width, kClasses[0] + kClasses[1] + kClasses[2] + kClasses[3],
              Start::kOutput) {}

std::vector<Tensor> ClassifierNetwork::operator()(const Tensor& pictures) const {
  const Tensor middle = middle_(
      to_middle_(TorchRuntime::fold(at::silu(stem_(TorchRuntime::fold(pictures + 1, 2))), 2)));
  const Tensor parts = at::silu(to_parts_(TorchRuntime::fold(
      TorchRuntime::normalised(coarse_(to_coarse_(TorchRuntime::fold(middle, 2)))), 2)));
  return output_(at::silu(TorchRuntime::normalised(hidden_(parts.flatten(1)))))
      .to(at::kFloat)
      .split_with_sizes(kClasses, 1);
}

}  // namespace fewfont
