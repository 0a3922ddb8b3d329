#include "model/layers.h"

#include "base/error.h"

namespace fewfont {
namespace {

constexpr int kHeadWidth = 32;
constexpr int kHeads = 4;

const Tensor& add_map(const Scope& scope, at::IntArrayRef shape, int inputs, Start start) {
  const float spread = start == Start::kRandom ? 1 / std::sqrt(static_cast<float>(inputs)) : 0;
  return scope.weights->add(scope.path + ".weight", shape, spread, start != Start::kOutput);
}

const Tensor& add_bias(const Scope& scope, int outputs) {
  return scope.weights->add(scope.path + ".bias", {outputs}, 0);
}

}  // namespace

const Tensor& Weights::add(std::string name, at::IntArrayRef shape, float spread, bool is_matrix) {
  entries_.push_back({std::move(name), at::empty(shape), spread, is_matrix});
  return entries_.back().value;
}

void load_weights(Weights& weights, const TensorFile& contents, const Path& file,
                  at::Device device) {
  const OneThreadInference guard;
  try {
    for (Weights::Entry& entry : weights.entries()) {
      entry.value = at::empty_like(entry.value, at::dtype(fastest_type(device)).device(device));
      load_into(entry.value, contents, entry.name);
    }
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

Tensor fold(const Tensor& picture, int block) {
  const std::int64_t glyphs = picture.size(0);
  const std::int64_t side = picture.size(1) / block;
  return picture.reshape({glyphs, side, block, side, -1})
      .transpose(2, 3)
      .reshape({glyphs, side, side, -1});
}

Tensor unfold(const Tensor& picture, int block) {
  const std::int64_t glyphs = picture.size(0);
  const std::int64_t side = picture.size(1);
  return picture.reshape({glyphs, side, side, block, -1})
      .transpose(2, 3)
      .reshape({glyphs, side * block, side * block, -1});
}

Tensor normalised(const Tensor& picture) {
  return at::layer_norm(picture, {picture.size(-1)});
}

Linear::Linear(const Scope& scope, int inputs, int outputs, Start start)
    : weight_(add_map(scope, {outputs, inputs}, inputs, start)), bias_(add_bias(scope, outputs)) {}

Tensor Linear::operator()(const Tensor& x) const {
  return at::linear(x.to(weight_.scalar_type()), weight_, bias_);
}

Convolution::Convolution(const Scope& scope, int inputs, int outputs, Start start)
    : weight_(add_map(scope, {outputs, 3, 3, inputs}, 9 * inputs, start)),
      bias_(add_bias(scope, outputs)) {}

Tensor Convolution::operator()(const Tensor& x) const {
  const Tensor input = x.to(weight_.scalar_type()).permute({0, 3, 1, 2});
  return at::conv2d(input, weight_.permute({0, 3, 1, 2}), bias_, 1, 1).permute({0, 2, 3, 1});
}

Modulation::Modulation(const Scope& scope, int style_width, int channels) {
  if (style_width > 0) project_.emplace(scope, style_width, 2 * channels, Start::kZero);
}

Tensor Modulation::operator()(const Tensor& x, const StyleCode& style) const {
  if (!project_) return x;
  const std::vector<Tensor> parts = (*project_)(style.summary).unsqueeze(1).chunk(2, -1);
  const Tensor by_font = x.reshape({style.summary.size(0), -1, x.size(-1)});
  return at::addcmul(parts[1], by_font, parts[0] + 1).view(x.sizes());
}

ResidualBlock::ResidualBlock(const Scope& scope, int channels, int style_width)
    : first_(scope / "first", channels, channels),
      modulate_(scope / "modulate", style_width, channels),
      second_(scope / "second", channels, channels, Start::kZero) {}

Tensor ResidualBlock::operator()(const Tensor& x, const StyleCode& style) const {
  return x + second_(at::silu(modulate_(first_(x), style)));
}

Attention::Attention(const Scope& scope, int channels, int source_channels, int heads)
    : heads_(heads),
      query_(scope / "query", channels, heads * kHeadWidth),
      key_and_value_(scope / "key_and_value", source_channels, 2 * heads * kHeadWidth),
      output_(scope / "output", heads * kHeadWidth, channels, Start::kZero) {}

Tensor Attention::operator()(const Tensor& x, const Tensor& source) const {
  const auto by_head = [&](const Tensor& t, int heads) {
    return t.view({source.size(0), -1, heads, kHeadWidth}).transpose(1, 2);
  };
  const std::vector<Tensor> offered = by_head(key_and_value_(source), 2 * heads_).chunk(2, 1);
  const Tensor taken =
      at::scaled_dot_product_attention(by_head(query_(x), heads_), offered[0], offered[1]);
  return output_(taken.transpose(1, 2).flatten(2)).view(x.sizes());
}

TransformerBlock::TransformerBlock(const Scope& scope, int channels, int style_width)
    : within_(scope / "within", channels, channels, kHeads),
      modulate_(scope / "modulate", style_width, channels),
      widen_(scope / "widen", channels, 2 * channels),
      narrow_(scope / "narrow", 2 * channels, channels, Start::kZero) {
  if (style_width > 0) to_samples_.emplace(scope / "to_samples", channels, channels, kHeads);
}

Tensor TransformerBlock::operator()(Tensor x, const StyleCode& style) const {
  const Tensor plain = normalised(x);
  x = x + within_(plain, plain.flatten(1, 2));
  if (to_samples_) x = x + (*to_samples_)(normalised(x), style.tokens);
  return x + narrow_(at::silu(widen_(modulate_(normalised(x), style))));
}

}  // namespace fewfont
