#include "training/torch/runtime.h"

namespace fewfont {
namespace {

Tensor by_head(const Tensor& features, std::int64_t groups) {
  return features.view({groups, -1, features.size(-1) / kHeadWidth, kHeadWidth}).transpose(1, 2);
}

}  // namespace

Tensor TorchRuntime::squashed(const Tensor& fields) {
  return (fields / kSquashScale).tanh_();
}

Tensor TorchRuntime::halved(const Tensor& fields) {
  return at::avg_pool2d(fields.unsqueeze(1), 2).squeeze(1);
}

Tensor TorchRuntime::fold(const Tensor& features, int block) {
  const std::int64_t glyphs = features.size(0);
  const std::int64_t side = features.size(1) / block;
  return features.reshape({glyphs, side, block, side, -1})
      .transpose(2, 3)
      .reshape({glyphs, side, side, -1});
}

Tensor TorchRuntime::unfold(const Tensor& features, int block) {
  const std::int64_t glyphs = features.size(0);
  const std::int64_t side = features.size(1);
  return features.reshape({glyphs, side, side, block, -1})
      .transpose(2, 3)
      .reshape({glyphs, side * block, side * block, -1});
}

Tensor TorchRuntime::normalised(const Tensor& features) {
  return at::layer_norm(features, {features.size(-1)});
}

Tensor TorchRuntime::modulated(const Tensor& features, const Tensor& change) {
  const std::vector<Tensor> parts = change.unsqueeze(1).chunk(2, -1);
  const Tensor by_font = features.reshape({change.size(0), -1, features.size(-1)});
  return at::addcmul(parts[1], by_font, parts[0] + 1).view(features.sizes());
}

TorchRuntime::Memory TorchRuntime::memory(const Tensor& keys_and_values) {
  const std::vector<Tensor> parts = by_head(keys_and_values, keys_and_values.size(0)).chunk(2, 1);
  return {parts[0], parts[1]};
}

Tensor TorchRuntime::attend(const Tensor& queries, const Memory& memory) {
  return at::scaled_dot_product_attention(by_head(queries, memory.keys.size(0)), memory.keys,
                                          memory.values)
      .transpose(1, 2)
      .reshape(queries.sizes());
}

}  // namespace fewfont
