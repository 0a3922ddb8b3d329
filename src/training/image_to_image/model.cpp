#include "training/image_to_image/model.h"

#include "synthesis/library/rendering.h"
#include "synthesis/network/model_file.h"
#include "training/image_to_image/networks.h"

namespace fewfont {

struct ImageToImageModel::Parts {
  explicit Parts(Settings recipe) : shape(recipe), generator(make_generator(weights, shape)) {}

  ImageToImageShape shape;
  Weights weights;
  std::unique_ptr<ImageGenerator> generator;
};

ImageToImageModel::ImageToImageModel(const TensorFile& contents, const Path& file) {
  const auto parts = std::make_shared<Parts>(recipe_of(contents, file));
  load_weights(parts->weights, contents, file, best_device());
  parts_ = parts;
}

const std::string& ImageToImageModel::content_font() const {
  return parts_->shape.content_font;
}

std::vector<FramedContent> ImageToImageModel::draw(const FittedFace& content,
                                                   std::span<const Glyph> samples,
                                                   std::u32string_view characters) const {
  const OneThreadInference guard;
  const ImageToImageShape& shape = parts_->shape;
  std::vector<Field> styles;
  for (int i = 0; i < shape.style_pictures; ++i) {
    const Glyph& sample = samples[i * samples.size() / shape.style_pictures];
    styles.push_back(
        picture(sample.outline, samples_frame(content, sample.character, shape.size), shape.size));
  }
  std::vector<Tensor> contents;
  for (const char32_t c : characters) {
    contents.push_back(
        as_channels(content_pictures(content.face(), c, shape.size, shape.filled_content)));
  }
  const Tensor drawn =
      (*parts_->generator)(
          at::stack(contents).to(best_device()),
          as_channels(styles).to(best_device()).expand({std::ssize(contents), -1, -1, -1}))
          .picture.mul(0.5)
          .cpu()
          .contiguous();
  std::vector<FramedContent> results;
  for (int i = 0; i < std::ssize(characters); ++i) {
    results.push_back({to_field(drawn[i][0]), samples_frame(content, characters[i], shape.size)});
  }
  return results;
}

}  // namespace fewfont
