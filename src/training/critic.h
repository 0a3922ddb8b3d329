#pragma once

#include "model/picture_networks.h"

namespace fewfont {

/// The discriminator of the picture networks. It sees a glyph beside the generator's inputs.
class Critic {
 public:
  struct Verdict {
    Tensor scores;    // [glyphs, patches]: logits that the glyph is real
    Tensor classes;   // [glyphs, characters], where it has that head
    Tensor features;  // of its last layer but one

    Verdict rows(std::int64_t first, std::int64_t count) const;
  };

  /// The recipe's `discriminator` chooses the kind. Borrows `weights`.
  Critic(Weights& weights, Settings& recipe, const PictureShape& shape, int characters);

  bool has_class_head() const { return classes_.has_value(); }
  Verdict operator()(const Tensor& content, const Tensor& styles, const Tensor& glyphs) const;

 private:
  std::vector<PictureLayer> body_;
  std::optional<PictureLayer> patches_;
  std::optional<Linear> whole_;
  std::optional<Linear> classes_;
};

}  // namespace fewfont
