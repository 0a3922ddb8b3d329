#include "model/translator.h"

#include "dataset/pictures.h"
#include "model/picture_networks.h"
#include "model_files/model_file.h"

namespace fewfont {

struct Translator::Parts {
  explicit Parts(Settings recipe) : shape(recipe), generator(make_generator(weights, shape)) {}

  PictureShape shape;
  Weights weights;
  std::unique_ptr<Generator> generator;
};

Translator::Translator(const TensorFile& contents, const Path& file) {
  const auto parts = std::make_shared<Parts>(recipe_of(contents, file));
  load_weights(parts->weights, contents, file, best_device());
  parts_ = parts;
}

const std::string& Translator::content_font() const {
  return parts_->shape.content_font;
}

std::vector<FramedContent> Translator::draw(const FittedFace& content,
                                            std::span<const Glyph> samples,
                                            std::u32string_view characters) const {
  const OneThreadInference guard;
  const PictureShape& shape = parts_->shape;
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
