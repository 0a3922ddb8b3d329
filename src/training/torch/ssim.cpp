#include "training/torch/ssim.h"

namespace fewfont {

Ssim::Ssim(int size, at::Device device) {
  constexpr int kRadius = 5;
  constexpr double kDeviation = 1.5;
  const Tensor offsets = at::arange(size, at::kFloat).unsqueeze(1) -
                         at::arange(kRadius, size - kRadius, at::kFloat).unsqueeze(0);
  const Tensor bell = (offsets / kDeviation).square().mul(-0.5).exp() * (offsets.abs() <= kRadius);
  window_ = (bell / bell.sum(0, true)).to(device);
}

Tensor Ssim::operator()(const Tensor& a, const Tensor& b) const {
  constexpr double kMeanFloor = 0.01 * 0.01;
  constexpr double kVarianceFloor = 0.03 * 0.03;
  const Tensor moments = at::stack({a, b, a * b, at::addcmul(a.square(), b, b)});
  const std::vector<Tensor> means = moments.matmul(window_).mT().matmul(window_).unbind();
  const Tensor product = means[0] * means[1];
  const Tensor squares = at::addcmul(means[0].square(), means[1], means[1]);
  const Tensor index = (2 * product + kMeanFloor) * (2 * (means[2] - product) + kVarianceFloor) /
                       ((squares + kMeanFloor) * (means[3] - squares + kVarianceFloor));
  return index.mean({1, 2});
}

}  // namespace fewfont
