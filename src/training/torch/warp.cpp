#include "training/torch/warp.h"

#include "core/font/frame.h"

namespace fewfont {
namespace {

Tensor spline_basis(int side) {
  Tensor basis = at::empty({side, kWarpSide});
  for (int pixel = 0; pixel < side; ++pixel)
    std::ranges::copy(warp_weights(pixel, side), basis[pixel].mutable_data_ptr<float>());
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
