#pragma once

#include "training/image_to_image/shape.h"
#include "training/task.h"

namespace fewfont {

/// A batch for the image-to-image networks.
struct ImageBatch {
  explicit ImageBatch(const Batch& batch)
      : content(batch[0]),
        styles(batch[1]),
        truths(batch[2]),
        classes(batch[3].to(at::kLong)),
        known(batch[4]) {}

  Tensor content, styles, truths;
  Tensor classes;  // places among the training characters
  Tensor known;    // 0 where the font lacks the character, and its truth is blank
};

/// Picks at random a font, a character and some other glyphs of that font.
class ImageExamples {
 public:
  /// The recipe's `characters` chooses the capitals or the base syllables.
  ImageExamples(Settings& recipe, const ImageToImageShape& shape, const TrainingContext& context);

  int character_count() const { return static_cast<int>(characters_.size()); }
  std::int64_t font_count(Split split) const { return std::ssize(fonts_of(split)); }

  Batch draw(Random& random, int count, Split split) const;

 private:
  struct Font {
    const Face* face;
    std::u32string characters;
  };

  const std::vector<Font>& fonts_of(Split split) const { return fonts_[static_cast<int>(split)]; }

  ImageToImageShape shape_;
  at::Device device_;
  const Face* content_ = nullptr;
  std::u32string characters_;
  std::vector<std::vector<Field>> contents_;
  std::array<std::vector<Font>, 3> fonts_;
};

}  // namespace fewfont
