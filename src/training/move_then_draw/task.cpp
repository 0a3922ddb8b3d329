// "Move, then draw", trained on episodes.
#include "training/task.h"
#include "training/data/episodes.h"
#include "training/move_then_draw/losses.h"
#include "training/move_then_draw/objective.h"
#include "training/move_then_draw/patch_discriminator.h"

namespace fewfont {
namespace {

constexpr std::array kSampleCounts = {1, 2, 4, 4, 4, 8, 8, 8, 8, 8, 8, 16};
constexpr int kValidationSamples = 8;
constexpr int kValidationTargets = 6;
constexpr std::int64_t kFontsOnSheet = 4;
constexpr double kDiscriminatorRate = 0.001;
/// The steps over which the painter comes to heed the discriminator, which knows nothing at first.
constexpr double kDiscriminatorLead = 400;

EpisodeOptions episode_options(Settings& recipe) {
  return {.script_shares = {recipe.amount("latin_share", 1), recipe.amount("hangul_share", 1),
                            recipe.amount("han_share", 1)},
          .library_share = recipe.amount("library_share", 1),
          .augmentation = recipe.amount("augmentation", 2)};
}

void place(std::span<const FieldPair> pairs, int font, const Tensor& fields) {
  for (std::int64_t i = 0; i < std::ssize(pairs); ++i) {
    copy_field(pairs[i].style, fields[0][font * std::ssize(pairs) + i]);
    copy_field(pairs[i].content, fields[1][font * std::ssize(pairs) + i]);
  }
}

EpisodeBatch episodes_of(const Batch& batch) {
  return {batch[0], batch[1], batch[2]};
}

class MoveThenDrawTask : public TrainingTask {
 public:
  MoveThenDrawTask(Settings& recipe, const TrainingContext& context)
      : device_(context.device),
        fonts_(recipe.whole("fonts_per_step", 1, 1024)),
        targets_(recipe.whole("targets_per_font", 1, 64)),
        learning_rate_(recipe.number("learning_rate", 0, 1)),
        adversarial_(recipe.has("adversarial_loss") ? recipe.amount("adversarial_loss", 100) : 0),
        objective_(recipe, device_),
        optimiser_(objective_.weights(), device_, context.seed,
                   {.weight_decay = recipe.number("weight_decay", 0, 1)}),
        source_(context.dataset, context.library, Split::kTrain, episode_options(recipe)) {
    if (adversarial_ > 0) discriminator_.emplace(NetworkShape(recipe), device_, context.seed);
    at::globalContext().setBenchmarkCuDNN(true);
    // cuDNN compiles its attention anew for each number of samples.
    at::globalContext().setSDPUseCuDNN(false);
    const EpisodeSource unseen(context.dataset, context.library, Split::kValidation,
                               {.always_nearest = true});
    for (const Script script : kScripts) {
      if (!unseen.has(script)) continue;
      Random random(script);
      const auto draw = [&](int samples, int targets) {
        return unseen.draw(random, samples, targets, script);
      };
      validation_.emplace_back(script, sent_to(device_, gather(3 * fonts_, kValidationSamples,
                                                               kValidationTargets, draw)));
    }
  }

  Plan plan() const override {
    std::vector<std::string> losses = {"aligner", "mover", "painter"};
    if (discriminator_) losses.emplace_back("discriminator");
    return {losses, "script\tcontent\taligned\tmoved\tpainted\tpainted_freely\tstroke_error",
            std::int64_t{fonts_} * targets_};
  }

  Batch batch(Random& random) const override {
    Batch batch =
        gather(fonts_, random.pick(kSampleCounts), targets_,
               [&](int samples, int targets) { return source_.draw(random, samples, targets); });
    for (float& freedom : std::span(episodes_of(batch).freedom.mutable_data_ptr<float>(), fonts_)) {
      freedom = std::clamp(random.between(-0.7F, 1.25F), 0.0F, 1.0F);
    }
    return batch;
  }

  Tensor learn(const Batch& batch, std::int64_t step, double progress) override {
    const EpisodeBatch episodes = episodes_of(batch);
    const auto [losses, painted, summary] = objective_.attempt(episodes);
    const double share = rate_share(step, progress);
    Tensor sum = losses.sum();
    if (discriminator_)
      sum = sum + adversarial_ * std::min(1.0, step / kDiscriminatorLead) *
                      discriminator_->painters_loss(painted, summary);
    optimiser_.minimise(sum, step, learning_rate_ * share);
    if (!discriminator_) return losses;
    // Its rate falls more slowly than the painter's, so that it keeps up to the end.
    const Tensor own = discriminator_->learn(painted, TorchRuntime::squashed(episodes.targets[0]),
                                             summary, step, kDiscriminatorRate * std::sqrt(share));
    return at::cat({losses, own.view(1)});
  }

  /// The intersection over union with the truth at each stage, and the relative error of the
  /// painted strokes' width. The sheet has a row for each stage.
  ValidationReport validate() const override {
    ValidationReport report;
    std::vector<Tensor> bands;
    for (const auto& [script, batch] : validation_) {
      const Objective::Stages s = objective_.stages(episodes_of(batch));
      const auto ink = [](const Tensor& fields) { return (fields > 0).to(at::kFloat); };
      std::string& row = report.rows.emplace_back(kScriptNames[script]);
      for (const Tensor& stage : {s.content, s.aligned, s.moved, s.painted, s.painted_freely}) {
        row += '\t' + std::to_string(overlap(ink(stage), ink(s.truth)).mean().item<float>());
      }
      const Tensor log_ratio =
          log_stroke_width(coverage(s.painted)) - log_stroke_width(coverage(s.truth));
      row += '\t' + std::to_string(log_ratio.expm1().abs().mean().item<float>());
      const Tensor all =
          at::stack({s.content, s.aligned, s.moved, s.painted, s.painted_freely, s.truth});
      bands.push_back(tiled(coverage(all.slice(1, 0, kFontsOnSheet * kValidationTargets))));
    }
    if (!bands.empty()) report.sheet = at::cat(bands);
    return report;
  }

  std::vector<Optimiser*> optimisers() override {
    if (discriminator_) return {&optimiser_, &discriminator_->optimiser()};
    return {&optimiser_};
  }

  bool ships(const std::string& weight) const override {
    return !weight.starts_with(Aligner::kName);
  }

 private:
  Batch gather(int fonts, int samples, int targets,
               const std::function<Episode(int, int)>& draw) const {
    const auto fields = [&](int each) {
      return staging({2, fonts * each, kFrameSize, kFrameSize}, device_);
    };
    const EpisodeBatch episodes{fields(samples), fields(targets),
                                staging({fonts, 1}, device_).zero_()};
    for (int font = 0; font < fonts; ++font) {
      const Episode episode = draw(samples, targets);
      place(episode.samples, font, episodes.samples);
      place(episode.targets, font, episodes.targets);
    }
    return {episodes.samples, episodes.targets, episodes.freedom};
  }

  at::Device device_;
  int fonts_;
  int targets_;
  double learning_rate_;
  float adversarial_;
  Objective objective_;
  Optimiser optimiser_;
  std::optional<PatchDiscriminator> discriminator_;
  EpisodeSource source_;
  std::vector<std::pair<Script, Batch>> validation_;
};

}  // namespace

std::unique_ptr<TrainingTask> move_then_draw_task(Settings& recipe,
                                                  const TrainingContext& context) {
  return std::make_unique<MoveThenDrawTask>(recipe, context);
}

}  // namespace fewfont
