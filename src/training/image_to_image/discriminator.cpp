#include "training/image_to_image/discriminator.h"

namespace fewfont {

Discriminator::Output Discriminator::Output::rows(std::int64_t first, std::int64_t count) const {
  const auto part = [&](const Tensor& all) {
    return all.defined() ? all.narrow(0, first, count) : all;
  };
  return {part(scores), part(classes), part(features)};
}

Discriminator::Discriminator(Weights& weights, Settings& recipe, const ImageToImageShape& shape,
                             int characters) {
  constexpr int kDepth = 4;
  const Scope scope{&weights, "critic"};  // as checkpoints name it
  const std::string kind = recipe.choice("discriminator", {"two-headed", "patches", "dense"});
  const bool two_headed = kind == "two-headed";
  int channels = shape.content_channels() + shape.style_pictures + 1;
  int side = shape.size;
  for (int depth = 1; depth <= kDepth; ++depth) {
    // Without a fourth halving, the class head would have 250 million weights for Korean.
    const bool halving = depth < kDepth || two_headed;
    body_.emplace_back(scope / std::to_string(depth),
                       halving ? StridedLayer::kHalving : StridedLayer::kLevel, channels,
                       shape.channels_at(depth), depth > 1 && !two_headed);
    channels = shape.channels_at(depth);
    side = halving ? side / 2 : side - 1;
  }
  const int flattened = channels * side * side;
  if (kind == "dense") {
    whole_.emplace(scope / "whole", flattened, 1, Start::kOutput);
  } else {
    patches_.emplace(scope / "patches", StridedLayer::kLevel, channels, 1, false);
  }
  if (two_headed) classes_.emplace(scope / "classes", flattened, characters, Start::kOutput);
}

Discriminator::Output Discriminator::operator()(const Tensor& content, const Tensor& styles,
                                                const Tensor& glyphs) const {
  Output output;
  Tensor x = at::cat({content, styles, glyphs}, 1);
  for (const StridedLayer& layer : body_) {
    output.features = x;
    x = at::leaky_relu(layer(x), 0.2);
  }
  const Tensor flat = x.permute({0, 2, 3, 1}).flatten(1);
  output.scores = (patches_ ? (*patches_)(x).flatten(1) : (*whole_)(flat)).to(at::kFloat);
  if (classes_) output.classes = (*classes_)(flat).to(at::kFloat);
  return output;
}

}  // namespace fewfont
