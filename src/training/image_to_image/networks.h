#pragma once

#include <memory>

#include "training/image_to_image/shape.h"
#include "training/torch/layers.h"

// The paper's generator and the baselines'. Pictures are [glyphs, channels, height, width], with
// -1 for background and 1 for ink.
namespace fewfont {

/// A 4 by 4 convolution, with or without instance normalisation after it.
class StridedLayer {
 public:
  enum Kind : std::uint8_t { kHalving, kLevel, kDoubling };

  StridedLayer(const Scope& scope, Kind kind, int inputs, int outputs, bool normalised);
  Tensor operator()(const Tensor& x) const;

 private:
  Kind kind_;
  const Tensor& weight_;
  const Tensor& bias_;
  const Tensor* gain_ = nullptr;  // of the normalisation, less one
};

class ImageGenerator {
 public:
  struct Result {
    Tensor picture;
    /// What each layer of the encoder that reads the styles hands on, the shallowest first.
    std::vector<Tensor> features;
  };

  virtual ~ImageGenerator() = default;
  virtual std::vector<Tensor> encode(const Tensor& content, const Tensor& styles) const = 0;
  /// Dropout, where the network has it, is on only in `training`.
  virtual Tensor decode(const std::vector<Tensor>& features, bool training) const = 0;

  Result operator()(const Tensor& content, const Tensor& styles, bool training = false) const {
    std::vector<Tensor> features = encode(content, styles);
    return {decode(features, training), features};
  }
};

/// The generator borrows `weights`.
std::unique_ptr<ImageGenerator> make_generator(Weights& weights, const ImageToImageShape& shape);

/// Fields of one size as one float32 picture, [channels, height, width].
Tensor as_channels(std::span<const Field> fields);

}  // namespace fewfont
