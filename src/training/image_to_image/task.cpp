// The paper's system and its baselines: a generator against a discriminator.
#include <c10/core/GradMode.h>

#include "training/image_to_image/discriminator.h"
#include "training/image_to_image/examples.h"
#include "training/image_to_image/losses.h"

namespace fewfont {
namespace {

constexpr OptimiserRules kPlainAdam = {.muon = false,
                                       .momentum = 0.5,
                                       .variance = 0.999,
                                       .largest_gradient = 1e30,
                                       .longest_average = 1};
constexpr int kValidationGlyphs = 64;
constexpr int kGlyphsOnSheet = 16;

enum Term : std::uint8_t { kAdversarial, kClass, kL1, kStructure, kFeature, kConstancy };
constexpr std::array kTermNames = {"adversarial", "class",   "l1",
                                   "structure",   "feature", "constancy"};

class AdversarialTask : public TrainingTask {
 public:
  AdversarialTask(Settings& recipe, const TrainingContext& context)
      : seed_(context.seed),
        shape_(recipe),
        batch_size_(recipe.whole("batch_size", 1, 1024)),
        epochs_(recipe.whole("epochs", 1, 100'000)),
        learning_rate_(recipe.number("learning_rate", 0, 1)),
        examples_(recipe, shape_, context),
        generator_(make_generator(generator_weights_, shape_)),
        discriminator_(discriminator_weights_, recipe, shape_, examples_.character_count()),
        generator_optimiser_(generator_weights_, context.device, context.seed, kPlainAdam),
        discriminator_optimiser_(discriminator_weights_, context.device, context.seed + 1,
                                 kPlainAdam),
        similarity_(shape_.size, context.device) {
    for (std::size_t i = 0; i < kTermNames.size(); ++i) {
      // The class term needs its head, and constancy a glyph that can stand in for the content.
      const bool possible =
          i == kClass ? discriminator_.has_class_head() : i != kConstancy || shape_.filled_content;
      weights_[i] = recipe.amount(std::string(kTermNames[i]) + "_loss", possible ? 10'000 : 0);
      if (weights_[i] > 0) terms_.push_back(static_cast<Term>(i));
    }
    if (terms_.empty()) throw Error("the recipe gives every loss a weight of 0");
    if (examples_.font_count(Split::kValidation) > 0) {
      Random random(0);
      validation_.emplace(
          sent_to(context.device, examples_.draw(random, kValidationGlyphs, Split::kValidation)));
    }
  }

  Plan plan() const override {
    const std::int64_t epoch = examples_.font_count(Split::kTrain) * examples_.character_count();
    Plan plan{
        {"critic"}, "ssim\tmse", batch_size_, (epochs_ * epoch + batch_size_ - 1) / batch_size_};
    for (const Term term : terms_) plan.losses.emplace_back(kTermNames[term]);
    return plan;
  }

  Batch batch(Random& random) const override {
    return examples_.draw(random, batch_size_, Split::kTrain);
  }

  Tensor learn(const Batch& tensors, std::int64_t step, double /*progress*/) override {
    const ImageBatch batch(tensors);
    // Dropout then depends on the step alone, as the examples do.
    at::Generator dropout_source = at::globalContext().defaultGenerator(batch.truths.device());
    dropout_source.set_current_seed(seed_ + step * 1'000'003);
    const ImageGenerator::Result made = (*generator_)(batch.content, batch.styles, true);

    const Discriminator::Output both =
        discriminator_(batch.content.repeat({2, 1, 1, 1}), batch.styles.repeat({2, 1, 1, 1}),
                       at::cat({batch.truths, made.picture.detach()}));
    const Discriminator::Output real = both.rows(0, batch_size_);
    Tensor discriminator_loss = realness_loss(real.scores, batch.known) +
                                fakeness_loss(both.rows(batch_size_, batch_size_).scores);
    if (discriminator_.has_class_head()) {
      discriminator_loss = discriminator_loss +
                           weights_[kClass] * class_loss(real.classes, batch.classes, batch.known);
    }
    discriminator_optimiser_.minimise(discriminator_loss, step, learning_rate_);

    const Discriminator::Output fake = discriminator_(batch.content, batch.styles, made.picture);
    std::vector<Tensor> losses = {discriminator_loss};
    Tensor total;
    for (const Term term : terms_) {
      losses.push_back(value_of(term, batch, made, fake, real.features.detach()));
      total = total.defined() ? at::add(total, losses.back(), weights_[term])
                              : losses.back() * weights_[term];
    }
    generator_optimiser_.minimise(total, step, learning_rate_);
    return at::stack(losses);
  }

  /// The sheet's rows are the content, a style picture, the result and the truth.
  ValidationReport validate() const override {
    if (!validation_) return {};
    const c10::NoGradGuard no_gradients;
    const ImageBatch& batch = *validation_;
    const Tensor made = (*generator_)(batch.content, batch.styles).picture;
    const Tensor rows = (at::stack({batch.content.amax(1), batch.styles.select(1, 0),
                                    made.squeeze(1), batch.truths.squeeze(1)}) +
                         1) /
                        2;
    return {{std::to_string(similarity_(rows[2], rows[3]).mean().item<float>()) + '\t' +
             std::to_string(at::mse_loss(rows[2], rows[3]).item<float>())},
            tiled(rows.slice(1, 0, kGlyphsOnSheet))};
  }

  std::vector<Optimiser*> optimisers() override {
    return {&generator_optimiser_, &discriminator_optimiser_};
  }

 private:
  Tensor value_of(Term term, const ImageBatch& batch, const ImageGenerator::Result& made,
                  const Discriminator::Output& fake, const Tensor& real_features) const {
    switch (term) {
      case kAdversarial:
        return realness_loss(fake.scores, at::ones_like(batch.known));
      case kClass:
        return class_loss(fake.classes, batch.classes, at::ones_like(batch.known));
      case kL1:
        return pixel_loss(made.picture, batch.truths, batch.known);
      case kStructure:
        return structure_loss(similarity_, made.picture, batch.truths, batch.known);
      case kFeature:
        return feature_loss(fake.features, real_features, batch.known);
      case kConstancy:
        break;
    }
    // zi2zi's: the result should have the code of the content that it came from.
    return at::mse_loss(generator_->encode(made.picture, batch.styles).back().to(at::kFloat),
                        made.features.back().to(at::kFloat));
  }

  int seed_;
  ImageToImageShape shape_;
  int batch_size_;
  int epochs_;
  double learning_rate_;
  ImageExamples examples_;
  Weights generator_weights_;
  Weights discriminator_weights_;
  std::unique_ptr<ImageGenerator> generator_;
  Discriminator discriminator_;
  Optimiser generator_optimiser_;
  Optimiser discriminator_optimiser_;
  Ssim similarity_;
  std::array<float, kTermNames.size()> weights_{};
  std::vector<Term> terms_;  // those with a weight
  std::optional<ImageBatch> validation_;
};

}  // namespace

std::unique_ptr<TrainingTask> adversarial_task(Settings& recipe, const TrainingContext& context) {
  return std::make_unique<AdversarialTask>(recipe, context);
}

}  // namespace fewfont
