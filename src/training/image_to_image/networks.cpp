#include "training/image_to_image/networks.h"

#include <bit>

namespace fewfont {
namespace {

constexpr float kFirstSpread = 0.02F;
constexpr int kEncoderDepth = 6;

/// Doubles the picture once for each of the encoder's layers, whose features it takes in turn.
class Decoder {
 public:
  /// `handed_on` has the channels of those features.
  Decoder(const Scope& scope, const ImageToImageShape& shape, const std::vector<int>& handed_on) {
    for (int depth = 1; depth <= std::ssize(handed_on); ++depth) {
      const int from_below = depth < std::ssize(handed_on) ? shape.channels_at(depth) : 0;
      layers_.emplace_back(
          scope / std::to_string(depth), StridedLayer::kDoubling, handed_on[depth - 1] + from_below,
          depth > 1 ? shape.channels_at(depth - 1) : 1, depth > 1 && shape.normalised);
    }
  }

  Tensor operator()(const std::vector<Tensor>& features, int dropping_layers) const {
    Tensor x = features.back();
    for (int i = static_cast<int>(layers_.size()) - 1; i > 0; --i) {
      x = at::dropout(layers_[i](x), 0.5, dropping_layers-- > 0);
      x = at::cat({at::relu(x), features[i - 1]}, 1);
    }
    return layers_.front()(x).to(at::kFloat).tanh();
  }

 private:
  std::vector<StridedLayer> layers_;
};

/// After every second layer, the content's features join the style's, and both go on together to
/// the next layer and to the decoder.
class TwoEncoderGenerator : public ImageGenerator {
 public:
  TwoEncoderGenerator(const Scope& scope, const ImageToImageShape& shape)
      : connected_(shape.connected), content_(shape.split_content ? 2 : 1) {
    const int encoders = static_cast<int>(content_.size());
    std::vector<int> handed_on;
    for (int depth = 1; depth <= kEncoderDepth; ++depth) {
      const int outputs = shape.channels_at(depth);
      const std::string name = std::to_string(depth);
      for (int i = 0; i < encoders; ++i) {
        content_[i].emplace_back(
            scope / ("content" + std::to_string(i)) / name, StridedLayer::kHalving,
            depth > 1 ? shape.channels_at(depth - 1) : shape.content_channels() / encoders, outputs,
            true);
      }
      style_.emplace_back(scope / "style" / name, StridedLayer::kHalving,
                          depth > 1 ? handed_on.back() : shape.style_pictures, outputs, true);
      handed_on.push_back(outputs * (joins_at(depth) ? 1 + encoders : 1));
    }
    decoder_.emplace(scope / "decoder", shape, handed_on);
  }

  std::vector<Tensor> encode(const Tensor& content, const Tensor& styles) const override {
    std::vector<Tensor> contents = content.chunk(std::ssize(content_), 1);
    std::vector<Tensor> features;
    for (int depth = 1; depth <= kEncoderDepth; ++depth) {
      std::vector<Tensor> parts = {
          at::relu(style_[depth - 1](depth > 1 ? features.back() : styles))};
      for (std::size_t i = 0; i < contents.size(); ++i) {
        contents[i] = at::relu(content_[i][depth - 1](contents[i]));
        if (joins_at(depth)) parts.push_back(contents[i]);
      }
      features.push_back(parts.size() > 1 ? at::cat(parts, 1) : parts.front());
    }
    return features;
  }

  Tensor decode(const std::vector<Tensor>& features, bool /*training*/) const override {
    return (*decoder_)(features, 0);
  }

 private:
  bool joins_at(int depth) const {
    return depth == kEncoderDepth || (connected_ && depth % 2 == 0);
  }

  bool connected_;
  std::vector<std::vector<StridedLayer>> content_;
  std::vector<StridedLayer> style_;
  std::optional<Decoder> decoder_;
};

/// The generator of pix2pix and of zi2zi, which halves the picture down to one pixel.
class UNet : public ImageGenerator {
 public:
  UNet(const Scope& scope, const ImageToImageShape& shape) {
    const int depths = std::countr_zero(static_cast<unsigned>(shape.size));
    std::vector<int> handed_on;
    for (int depth = 1; depth <= depths; ++depth) {
      encoder_.emplace_back(
          scope / "encoder" / std::to_string(depth), StridedLayer::kHalving,
          depth > 1 ? handed_on.back() : shape.content_channels() + shape.style_pictures,
          shape.channels_at(depth), depth > 1 && depth < depths && shape.normalised);
      handed_on.push_back(shape.channels_at(depth));
    }
    decoder_.emplace(scope / "decoder", shape, handed_on);
  }

  std::vector<Tensor> encode(const Tensor& content, const Tensor& styles) const override {
    std::vector<Tensor> features;
    for (const StridedLayer& layer : encoder_) {
      features.push_back(layer(features.empty() ? at::cat({content, styles}, 1)
                                                : at::leaky_relu(features.back(), 0.2)));
    }
    return features;
  }

  Tensor decode(const std::vector<Tensor>& features, bool training) const override {
    std::vector<Tensor> rectified;
    for (const Tensor& one : features) rectified.push_back(at::relu(one));
    return (*decoder_)(rectified, training ? 3 : 0);
  }

 private:
  std::vector<StridedLayer> encoder_;
  std::optional<Decoder> decoder_;
};

}  // namespace

StridedLayer::StridedLayer(const Scope& scope, Kind kind, int inputs, int outputs, bool normalised)
    : kind_(kind),
      weight_(scope.weights->add(
          scope.path + ".weight",
          {kind == kDoubling ? inputs : outputs, 4, 4, kind == kDoubling ? outputs : inputs},
          kFirstSpread)),
      bias_(scope.weights->add(scope.path + ".bias", {outputs}, 0)) {
  if (normalised) gain_ = &scope.weights->add(scope.path + ".gain", {outputs}, 0);
}

Tensor StridedLayer::operator()(const Tensor& x) const {
  const Tensor input = x.to(weight_.scalar_type()).contiguous(at::MemoryFormat::ChannelsLast);
  const Tensor weight = weight_.permute({0, 3, 1, 2});
  const Tensor bias = gain_ != nullptr ? Tensor() : bias_;
  Tensor y = kind_ == kDoubling ? at::conv_transpose2d(input, weight, bias, 2, 1)
                                : at::conv2d(input, weight, bias, kind_ == kHalving ? 2 : 1, 1);
  if (gain_ == nullptr) return y;
  // Normalising a single pixel would leave nothing of it.
  if (y.size(2) == 1) return at::addcmul(bias_.view({-1, 1, 1}), y, gain_->view({-1, 1, 1}) + 1);
  return at::group_norm(y, y.size(1), *gain_ + 1, bias_);
}

std::unique_ptr<ImageGenerator> make_generator(Weights& weights, const ImageToImageShape& shape) {
  const Scope scope{&weights, "generator"};
  if (shape.two_encoders) return std::make_unique<TwoEncoderGenerator>(scope, shape);
  return std::make_unique<UNet>(scope, shape);
}

Tensor as_channels(std::span<const Field> fields) {
  Tensor result = at::empty({std::ssize(fields), fields.front().height, fields.front().width});
  for (int i = 0; i < std::ssize(fields); ++i) copy_field(fields[i], result[i]);
  return result;
}

}  // namespace fewfont
