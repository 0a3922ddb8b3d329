#pragma once

#include "training/image_to_image/networks.h"

namespace fewfont {

/// The discriminator of the image-to-image networks. It sees a glyph beside the generator's inputs.
class Discriminator {
 public:
  struct Output {
    Tensor scores;    // [glyphs, patches]: logits that the glyph is real
    Tensor classes;   // [glyphs, characters], where it has that head
    Tensor features;  // of its last layer but one

    Output rows(std::int64_t first, std::int64_t count) const;
  };

  /// The recipe's `discriminator` chooses the kind. Borrows `weights`.
  Discriminator(Weights& weights, Settings& recipe, const ImageToImageShape& shape, int characters);

  bool has_class_head() const { return classes_.has_value(); }
  Output operator()(const Tensor& content, const Tensor& styles, const Tensor& glyphs) const;

 private:
  std::vector<StridedLayer> body_;
  std::optional<StridedLayer> patches_;
  std::optional<Linear> whole_;
  std::optional<Linear> classes_;
};

}  // namespace fewfont
