#include "model/warp.h"

#include "dataset/frame.h"

namespace fewfont {
namespace {

/// Control point i lies in the middle of the i-th sixteenth; the outermost repeat beyond the frame.
Tensor spline_basis(int side) {
  Tensor basis = at::zeros({side, kWarpSide});
  auto weights = basis.accessor<float, 2>();
  for (int pixel = 0; pixel < side; ++pixel) {
    const float position = (pixel + 0.5F) * kWarpSide / side - 0.5F;
    for (int control = -2; control < kWarpSide + 2; ++control) {
      const auto cube = [&](float reach) {
        return std::pow(std::max(0.0F, reach - std::abs(position - control)), 3.0F);
      };
      weights[pixel][std::clamp(control, 0, kWarpSide - 1)] += (cube(2) - 4 * cube(1)) / 6;
    }
  }
  return basis;
}

}  // namespace

Warper::Warper(int side, at::Device device)
    : rows_(spline_basis(side).to(device)),
      columns_(at::kron(rows_.t().contiguous(), at::eye(2, rows_.options()))) {
  const Tensor centres = (at::arange(side, rows_.options()) + 0.5) * (2.0 / side) - 1;
  identity_ = at::stack(at::meshgrid({centres, centres}, "xy"), -1);
}

Tensor Warper::flow(const Tensor& warp) const {
  const std::int64_t glyphs = warp.size(0);
  const Tensor across = at::matmul(warp.flatten(2), columns_);
  return at::bmm(rows_.expand({glyphs, -1, -1}), across).view({glyphs, rows_.size(0), -1, 2});
}

Tensor Warper::apply(const Tensor& fields, const Tensor& flow) const {
  constexpr int kBilinear = 0;
  constexpr int kRepeatBorder = 1;
  const Tensor grid = at::add(identity_, flow, 2.0 / kFrameSize);
  return at::grid_sampler(fields.unsqueeze(1), grid, kBilinear, kRepeatBorder, false).squeeze(1);
}

}  // namespace fewfont
