#include "training/image_to_image/examples.h"

#include "core/font/pack.h"
#include "synthesis/library/rendering.h"
#include "training/data/alphabets.h"

namespace fewfont {

ImageExamples::ImageExamples(Settings& recipe, const ImageToImageShape& shape,
                             const TrainingContext& context)
    : shape_(shape), device_(context.device) {
  const bool korean = recipe.choice("characters", {"capitals", "syllables"}) == "syllables";
  content_ = &face_named(context.library, shape.content_font);
  characters_ = characters_in(*content_,
                              korean ? base_syllables(context.dataset) : std::u32string(kCapitals));
  for (const char32_t c : characters_) {
    contents_.push_back(content_pictures(*content_, c, shape.size, shape.filled_content));
  }
  for (const Face& face : context.dataset) {
    Font font{&face, characters_in(face, characters_)};
    if (face.info().script == (korean ? kHangul : kLatin) &&
        std::ssize(font.characters) > shape.style_pictures) {
      fonts_[static_cast<int>(face.info().split)].push_back(std::move(font));
    }
  }
  if (font_count(Split::kTrain) == 0) {
    throw Error("the dataset has no training font with the recipe's characters");
  }
}

Batch ImageExamples::draw(Random& random, int count, Split split) const {
  const int size = shape_.size;
  Batch batch;
  for (const int channels : {shape_.content_channels(), shape_.style_pictures, 1}) {
    batch.push_back(staging({count, channels, size, size}, device_));
  }
  batch.push_back(staging({count}, device_));
  batch.push_back(staging({count}, device_));
  std::array<float*, 5> ends{};
  std::ranges::transform(batch, ends.begin(),
                         [](const Tensor& t) { return t.mutable_data_ptr<float>(); });
  auto& [content, styles, truths, classes, known] = ends;

  for (int i = 0; i < count; ++i) {
    const Font& font = random.pick(fonts_of(split));
    const std::size_t place = random.below(characters_.size());
    const char32_t character = characters_[place];
    std::u32string taken = {character};
    std::vector<Glyph> samples;
    while (std::ssize(samples) < shape_.style_pictures) {
      const char32_t other = random.pick(font.characters);
      if (taken.contains(other)) continue;
      taken.push_back(other);
      samples.push_back(font.face->glyph(other));
    }
    const Transform to_pixels = samples_frame(FittedFace(*content_, samples, 0), character, size);
    const auto append = [&](const Outline& outline, float*& end) {
      end = std::ranges::copy(picture(outline, to_pixels, size).values, end).out;
    };
    for (const Field& field : contents_[place])
      content = std::ranges::copy(field.values, content).out;
    for (const Glyph& sample : samples) append(sample.outline, styles);
    const bool has_truth = font.face->has(character);
    append(has_truth ? font.face->glyph(character).outline : Outline(), truths);
    *classes++ = static_cast<float>(place);
    *known++ = has_truth ? 1 : 0;
  }
  return batch;
}

}  // namespace fewfont
