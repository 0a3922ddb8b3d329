#include "training/image_to_image/model.h"

#include "synthesis/library/rendering.h"
#include "synthesis/network/model_file.h"
#include "training/image_to_image/networks.h"

namespace fewfont {
namespace {

class TorchModel : public ImageToImageModel {
 public:
  TorchModel(Settings recipe, const TensorFile& contents, const Path& file)
      : shape_(recipe), generator_(make_generator(weights_, shape_)) {
    load_weights(weights_, contents, file, best_device());
  }

  const std::string& content_font() const override { return shape_.content_font; }
  std::vector<FramedContent> draw(const FittedFace& content, std::span<const Glyph> samples,
                                  std::u32string_view characters) const override;

 private:
  ImageToImageShape shape_;
  Weights weights_;
  std::unique_ptr<ImageGenerator> generator_;
};

std::vector<FramedContent> TorchModel::draw(const FittedFace& content,
                                            std::span<const Glyph> samples,
                                            std::u32string_view characters) const {
  const OneThreadInference guard;
  std::vector<Field> styles;
  for (int i = 0; i < shape_.style_pictures; ++i) {
    const Glyph& sample = samples[i * samples.size() / shape_.style_pictures];
    styles.push_back(picture(sample.outline, samples_frame(content, sample.character, shape_.size),
                             shape_.size));
  }
  std::vector<Tensor> contents;
  for (const char32_t c : characters) {
    contents.push_back(
        as_channels(content_pictures(content.face(), c, shape_.size, shape_.filled_content)));
  }
  const Tensor drawn =
      (*generator_)(
          at::stack(contents).to(best_device()),
          as_channels(styles).to(best_device()).expand({std::ssize(contents), -1, -1, -1}))
          .picture.mul(0.5)
          .cpu()
          .contiguous();
  std::vector<FramedContent> results;
  for (int i = 0; i < std::ssize(characters); ++i) {
    results.push_back({to_field(drawn[i][0]), samples_frame(content, characters[i], shape_.size)});
  }
  return results;
}

}  // namespace

std::shared_ptr<const ImageToImageModel> load_image_to_image(const TensorFile& contents,
                                                             const Path& file) {
  return std::make_shared<TorchModel>(recipe_of(contents, file), contents, file);
}

}  // namespace fewfont
