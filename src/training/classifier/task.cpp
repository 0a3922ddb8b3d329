// The legibility classifier, trained on true glyphs alone.
#include <c10/core/GradMode.h>

#include "synthesis/library/rendering.h"
#include "training/classifier/network.h"
#include "training/data/alphabets.h"
#include "training/data/augmentation.h"
#include "training/task.h"

namespace fewfont {
namespace {

constexpr int kHeads = 4;
constexpr int kNoLabel = -100;
constexpr int kValidationGlyphs = 1024;

class ClassifierTask : public TrainingTask {
 public:
  ClassifierTask(Settings& recipe, const TrainingContext& context)
      : device_(context.device),
        batch_size_(recipe.whole("batch_size", 1, 4096)),
        learning_rate_(recipe.number("learning_rate", 0, 1)),
        network_(weights_, recipe.whole("width", 2, 128)),
        optimiser_(weights_, device_, context.seed,
                   {.weight_decay = recipe.number("weight_decay", 0, 1)}),
        training_(fonts_of(context.dataset, Split::kTrain)) {
    if (training_.empty()) throw Error("the dataset has no Latin or Korean training font");
    if (const Fonts unseen = fonts_of(context.dataset, Split::kValidation); !unseen.empty()) {
      Random random(0);
      validation_ = sent_to(device_, draw(random, unseen, kValidationGlyphs, 0));
    }
  }

  Plan plan() const override { return {{"reading"}, "accuracy", batch_size_}; }

  Batch batch(Random& random) const override { return draw(random, training_, batch_size_, 1); }

  Tensor learn(const Batch& batch, std::int64_t step, double progress) override {
    constexpr double kSmoothing = 0.05;
    const std::vector<Tensor> logits = network_(batch[0]);
    const Tensor labels = batch[1].to(at::kLong);
    std::vector<Tensor> sums;
    for (int head = 0; head < kHeads; ++head) {
      sums.push_back(at::cross_entropy_loss(logits[head], labels.select(1, head), {},
                                            at::Reduction::Sum, kNoLabel, kSmoothing));
    }
    const Tensor loss = at::stack(sums).sum() / batch_size_;
    optimiser_.minimise(loss, step, learning_rate_ * rate_share(step, progress));
    return loss.unsqueeze(0);
  }

  ValidationReport validate() const override {
    if (validation_.empty()) return {};
    const c10::NoGradGuard no_gradients;
    std::vector<Tensor> read;
    for (const Tensor& logits : network_(validation_[0])) read.push_back(logits.argmax(1));
    const Tensor right = ((at::stack(read, 1) == validation_[1]) | (validation_[1] < 0)).all(1);
    return {{std::to_string(right.to(at::kFloat).mean().item<float>())}};
  }

  std::vector<Optimiser*> optimisers() override { return {&optimiser_}; }

 private:
  struct Font {
    const Face* face;
    std::u32string characters;
  };
  using Fonts = std::vector<std::vector<Font>>;  // by script, so that each gets half the glyphs

  static Fonts fonts_of(std::span<const Face> dataset, Split split) {
    Fonts fonts(2);
    for (const Face& face : dataset) {
      const Script script = face.info().script;
      std::u32string own = face.characters();
      std::erase_if(own, [&](char32_t c) { return !is_typical(c) || script_of(c) != script; });
      if (face.info().split == split && script != kHan && !own.empty()) {
        fonts[script].push_back({&face, std::move(own)});
      }
    }
    std::erase_if(fonts, [](const auto& some) { return some.empty(); });
    return fonts;
  }

  Batch draw(Random& random, const Fonts& fonts, int count, float augmentation) const {
    constexpr int kSize = ClassifierNetwork::kSize;
    const Tensor pictures = staging({count, kSize, kSize}, device_);
    const Tensor labels = staging({count, kHeads}, device_).fill_(kNoLabel);
    for (int i = 0; i < count; ++i) {
      const Font& font = random.pick(random.pick(fonts));
      const char32_t c = random.pick(font.characters);
      const Outline outline = Augmentation(*font.face, random, augmentation).glyph(c).outline;
      copy_field(picture(outline, own_frame(*font.face, c, kSize), kSize), pictures[i]);
      float* label = labels[i].mutable_data_ptr<float>();
      if (is_hangul_syllable(c)) {
        std::ranges::copy(jamo_of(c), label + 1);
      } else {
        *label = static_cast<float>(kAlphanumerics.find(c));
      }
    }
    return {pictures, labels};
  }

  at::Device device_;
  int batch_size_;
  double learning_rate_;
  Weights weights_;
  ClassifierNetwork network_;
  Optimiser optimiser_;
  Fonts training_;
  Batch validation_;
};

}  // namespace

std::unique_ptr<TrainingTask> classifier_task(Settings& recipe, const TrainingContext& context) {
  return std::make_unique<ClassifierTask>(recipe, context);
}

}  // namespace fewfont
