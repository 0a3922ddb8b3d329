// The paper's losses, connections and measures, against values worked out apart from this code.
#include <gmock/gmock.h>

#include <ATen/CPUGeneratorImpl.h>

#include "support/workspace.h"
#include "training/evaluation/image_metrics.h"
#include "training/image_to_image/discriminator.h"
#include "training/image_to_image/losses.h"
#include "training/recipe.h"

namespace fewfont {
namespace {

using testing::ElementsAre;

Tensor values(std::vector<float> numbers, at::IntArrayRef shape) {
  return at::from_blob(numbers.data(), shape).clone();
}

Tensor noise(at::IntArrayRef shape, int seed) {
  return at::randn(shape, at::make_generator<at::CPUGeneratorImpl>(seed));
}

Settings recipe(const std::string& name, const std::vector<std::string>& changes = {}) {
  return read_recipe(in_project("recipes/" + name + ".recipe"), changes);
}

std::int64_t size_of(const Weights& weights) {
  std::int64_t size = 0;
  for (const Weights::Entry& entry : weights.entries()) size += entry.value.numel();
  return size;
}

/// A narrow generator with random weights, and inputs for it.
class Subject {
 public:
  explicit Subject(const std::string& name)
      : settings_(recipe(name, {"resolution=128", "width=4"})),
        shape_(settings_),
        generator_(make_generator(weights_, shape_)) {
    int seed = 0;
    for (Weights::Entry& entry : weights_.entries())
      entry.value = noise(entry.value.sizes(), ++seed) * 0.2;
  }

  ImageGenerator::Result run(int content_seed, int style_seed) const {
    return (*generator_)(noise({1, shape_.content_channels(), 128, 128}, content_seed),
                         noise({1, shape_.style_pictures, 128, 128}, style_seed));
  }
  const ImageGenerator& generator() const { return *generator_; }

  /// For each depth, whether the style encoder's own output depends on the content.
  std::vector<bool> content_reaches_style_layers() const {
    const std::vector<Tensor> first = run(1, 3).features;
    const std::vector<Tensor> second = run(2, 3).features;
    std::vector<bool> reached;
    for (int i = 0; i < std::ssize(first); ++i) {
      reached.push_back(
          !(first[i] - second[i]).slice(1, 0, shape_.channels_at(i + 1)).eq(0).all().item<bool>());
    }
    return reached;
  }

  std::vector<std::int64_t> channels_handed_on() const {
    std::vector<std::int64_t> channels;
    for (const Tensor& features : run(1, 2).features) channels.push_back(features.size(1));
    return channels;
  }

 private:
  Settings settings_;
  ImageToImageShape shape_;
  Weights weights_;
  std::unique_ptr<ImageGenerator> generator_;
};

TEST(PaperLosses, AdversarialIsNonSaturating) {
  // Logits of 0 and ln 3 are probabilities of 1/2 and 3/4.
  const Tensor scores = values({0, std::log(3.0F)}, {1, 2});
  EXPECT_NEAR(realness_loss(scores, at::ones({1})).item<float>(),
              -(std::log(0.5) + std::log(0.75)) / 2, 1e-6);
  EXPECT_NEAR(fakeness_loss(scores).item<float>(), -(std::log(0.5) + std::log(0.25)) / 2, 1e-6);
}

TEST(PaperLosses, ClassIsCrossEntropy) {
  const Tensor logits = values({1, 2, 5, 4, 4, 2}, {2, 3}).log();
  EXPECT_NEAR(class_loss(logits, values({2, 0}, {2}).to(at::kLong), at::ones({2})).item<float>(),
              -(std::log(5.0 / 8) + std::log(4.0 / 10)) / 2, 1e-6);
}

TEST(PaperLosses, L1IsOffWithoutATrueGlyph) {
  const Tensor made = values({1, -1, 0.5F, 0.5F}, {2, 1, 1, 2});
  const Tensor truths = values({1, 1, -1, 1}, {2, 1, 1, 2});
  EXPECT_FLOAT_EQ(pixel_loss(made, truths, values({1, 1}, {2})).item<float>(), 1);
  EXPECT_FLOAT_EQ(pixel_loss(made, truths, values({1, 0}, {2})).item<float>(), 0.5F);
}

TEST(PaperLosses, StructureIsOneMinusSsimAndOffWithoutATrueGlyph) {
  // Of even greys 1/2 and 1, only the term of the means is left.
  const Ssim similarity(16, at::kCPU);
  const Tensor grey = at::zeros({1, 1, 16, 16});
  EXPECT_NEAR(structure_loss(similarity, grey, grey + 1, at::ones({1})).item<float>(),
              1 - 1.0001 / 1.2501, 1e-3);
  EXPECT_EQ(structure_loss(similarity, grey, grey + 1, at::zeros({1})).item<float>(), 0);
}

TEST(PaperLosses, FeaturesAreMatchedByTheirMeans) {
  // The means are (2, 3) and (1, 0).
  const Tensor made = values({1, 2, 3, 4}, {2, 2, 1, 1});
  const Tensor truths = values({2, 0, 0, 0}, {2, 2, 1, 1});
  EXPECT_FLOAT_EQ(feature_loss(made, truths, at::ones({2})).item<float>(), (1 + 9) / 2.0F);
  EXPECT_EQ(feature_loss(made, made.flip(0), at::ones({2})).item<float>(), 0);
}

TEST(TwoEncoderGenerator, ContentJoinsAfterEverySecondLayer) {
  const Subject paper("paper");
  EXPECT_THAT(paper.channels_handed_on(), ElementsAre(4, 8 + 8, 16, 32 + 32, 32, 32 + 32));
  EXPECT_THAT(paper.content_reaches_style_layers(),
              ElementsAre(false, false, true, true, true, true));
}

TEST(TwoEncoderGenerator, WithoutConnectionsContentJoinsOnlyAtTheDecoder) {
  const Subject cut("ablations/no-connections");
  EXPECT_THAT(cut.content_reaches_style_layers(), testing::Each(false));
  EXPECT_FALSE(cut.run(1, 3).picture.equal(cut.run(2, 3).picture));
}

TEST(TwoEncoderGenerator, SeparateEncodersBothJoin) {
  EXPECT_THAT(Subject("ablations/separate-encoders").channels_handed_on(),
              ElementsAre(4, 3 * 8, 16, 3 * 32, 32, 3 * 32));
}

TEST(TwoEncoderGenerator, EveryStyleLayerSkipsToTheDecoder) {
  const Subject paper("paper");
  const ImageGenerator::Result whole = paper.run(1, 2);
  for (std::size_t depth = 0; depth < whole.features.size(); ++depth) {
    std::vector<Tensor> cut = whole.features;
    cut[depth] = at::zeros_like(cut[depth]);
    EXPECT_GT((paper.generator().decode(cut, false) - whole.picture).abs().mean().item<float>(),
              1e-3)
        << depth;
  }
}

TEST(Baselines, HaveThePublishedSizes) {
  Settings settings = recipe("pix2pix");
  const ImageToImageShape shape(settings);
  Weights generator;
  Weights discriminator;
  make_generator(generator, shape);
  const Discriminator unused(discriminator, settings, shape, 26);
  // pix2pix's U-Net has 54.41 million weights, and its PatchGAN 2.77 million.
  EXPECT_NEAR(size_of(generator), 54.41e6, 0.01e6);
  EXPECT_NEAR(size_of(discriminator), 2.77e6, 0.01e6);
}

Field ring(Point centre, float radius, float width) {
  Field field(256, 256, 0);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      const float inside =
          width / 2 + 0.5F - std::abs(std::hypot(x - centre.x, y - centre.y) - radius);
      field.at(x, y) = std::round(255 * std::clamp(inside, 0.0F, 1.0F)) / 127.5F - 1;
    }
  }
  return field;
}

TEST(Measures, AgreeWithScikitImage) {
  // From structural_similarity with gaussian_weights, without use_sample_covariance.
  const std::vector<ImageMetrics> expected = {{0.876576F, 0.032826F, 14.837755F},
                                              {0.799884F, 0.110563F, 9.563913F},
                                              {0.856291F, 0.078552F, 11.04844F},
                                              {1, 0, 50}};
  const std::vector<Field> truths(4, ring({128, 128}, 60, 14));
  const std::vector<Field> made = {ring({131, 126}, 58, 10), ring({100, 150}, 30, 25),
                                   Field(256, 256, -1), truths[0]};
  const std::vector<ImageMetrics> found = image_metrics(made, truths);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(found[i].ssim, expected[i].ssim, 2e-5);
    EXPECT_NEAR(found[i].mse, expected[i].mse, 2e-6);
    EXPECT_NEAR(found[i].psnr, expected[i].psnr, 2e-4);
  }
}

}  // namespace
}  // namespace fewfont
