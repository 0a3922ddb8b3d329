#include "model/torch_runtime.h"

namespace fewfont {
namespace {

Tensor by_head(const Tensor& picture, std::int64_t groups) {
  return picture.view({groups, -1, picture.size(-1) / kHeadWidth, kHeadWidth}).transpose(1, 2);
}

}  // namespace

Tensor Torch::squashed(const Tensor& fields) {
  return (fields / kSquashScale).tanh_();
}

Tensor Torch::halved(const Tensor& fields) {
  return at::avg_pool2d(fields.unsqueeze(1), 2).squeeze(1);
}

Tensor Torch::fold(const Tensor& picture, int block) {
  const std::int64_t glyphs = picture.size(0);
  const std::int64_t side = picture.size(1) / block;
  return picture.reshape({glyphs, side, block, side, -1})
      .transpose(2, 3)
      .reshape({glyphs, side, side, -1});
}

Tensor Torch::unfold(const Tensor& picture, int block) {
  const std::int64_t glyphs = picture.size(0);
  const std::int64_t side = picture.size(1);
  return picture.reshape({glyphs, side, side, block, -1})
      .transpose(2, 3)
      .reshape({glyphs, side * block, side * block, -1});
}

Tensor Torch::normalised(const Tensor& picture) {
  return at::layer_norm(picture, {picture.size(-1)});
}

Tensor Torch::modulated(const Tensor& picture, const Tensor& change) {
  const std::vector<Tensor> parts = change.unsqueeze(1).chunk(2, -1);
  const Tensor by_font = picture.reshape({change.size(0), -1, picture.size(-1)});
  return at::addcmul(parts[1], by_font, parts[0] + 1).view(picture.sizes());
}

Torch::Memory Torch::memory(const Tensor& keys_and_values) {
  const std::vector<Tensor> parts = by_head(keys_and_values, keys_and_values.size(0)).chunk(2, 1);
  return {parts[0], parts[1]};
}

Tensor Torch::attend(const Tensor& queries, const Memory& memory) {
  return at::scaled_dot_product_attention(by_head(queries, memory.keys.size(0)), memory.keys,
                                          memory.values)
      .transpose(1, 2)
      .reshape(queries.sizes());
}

}  // namespace fewfont
