#include "training/train.h"

#include <chrono>
#include <iomanip>
#include <sstream>

#include "dataset/pack.h"
#include "model/model_file.h"
#include "training/optimiser.h"
#include "training/run_folder.h"
#include "training/validation.h"

namespace fewfont {
namespace {

constexpr double kReportSeconds = 15;
constexpr double kWarmUpSteps = 200;
constexpr double kDecayingShare = 0.7;

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

at::Device best_device() {
  if (!at::hasCUDA()) return at::kCPU;
  at::globalContext().setBenchmarkCuDNN(true);
  // cuDNN compiles its attention anew for each number of samples.
  at::globalContext().setSDPUseCuDNN(false);
  return at::kCUDA;
}

std::string identity_of(const Recipe& recipe, std::span<const Face> dataset,
                        std::span<const Face> library) {
  return recipe.text + std::to_string(stable_hash(pack(dataset))) + ' ' +
         std::to_string(stable_hash(pack(library)));
}

class Trainer {
 public:
  Trainer(const TrainOptions& options, std::ostream& log)
      : options_(options),
        log_(log),
        recipe_(read_recipe(options.recipe)),
        dataset_(read_pack(options.data)),
        library_(read_pack(options.library)),
        folder_(options.run, identity_of(recipe_, dataset_, library_)),
        device_(best_device()),
        type_(device_.is_cuda() ? at::kBFloat16 : fastest_cpu_type()),
        learner_(recipe_, device_),
        optimiser_(learner_.weights(), device_, type_, recipe_.seed),
        validation_(dataset_, library_, 3 * recipe_.fonts_per_step, device_) {
    state_.loss_log = "step\tminutes\tglyphs_per_second";
    for (const char* name : Learner::kLossNames) state_.loss_log += std::string("\t") + name;
    state_.loss_log += '\n';
    state_.validation_log = "step\t" + std::string(Validation::kColumns) + '\n';
    if (const std::optional<TensorFile> checkpoint = folder_.resume(state_)) {
      optimiser_.restore(*checkpoint);
    } else if (!options.start_from.empty()) {
      optimiser_.start_from(read_model_file(options.start_from));
    }
  }

  void run() {
    log_ << "Training on " << device_ << " in " << type_ << " from step " << state_.step
         << std::endl;
    const EpisodeSource source(dataset_, library_, Split::kTrain, recipe_.episodes);
    BatchStream batches(source, recipe_, state_.step, device_);
    const double earlier_seconds = state_.seconds;
    const Stopwatch sitting;
    Stopwatch since_save;
    since_report_ = {};
    while (progress() < 1) {
      learn_from(batches.next());
      state_.seconds = earlier_seconds + sitting.seconds();
      if (since_report_.seconds() >= kReportSeconds) report();
      if (since_save.seconds() >= options_.checkpoint_seconds && progress() < 1) {
        save();
        since_save = {};
      }
    }
    save();
    log_ << "Wrote " << folder_.model_file().string() << std::endl;
  }

 private:
  double progress() const {
    return std::max(options_.steps > 0 ? static_cast<double>(state_.step) / options_.steps : 0,
                    options_.minutes > 0 ? state_.seconds / 60 / options_.minutes : 0);
  }

  void learn_from(const Batch& batch) {
    const double warmth = std::max((state_.step + 1) / kWarmUpSteps, 10 * progress());
    const double rate =
        recipe_.learning_rate * std::min({warmth, 1.0, (1 - progress()) / kDecayingShare});
    const Tensor losses = learner_.losses(batch);
    losses.sum().backward();
    optimiser_.update(state_.step++, rate, recipe_.weight_decay);
    unreported_.push_back(losses.detach());
  }

  void report() {
    if (unreported_.empty()) return;
    const Tensor means = at::stack(unreported_).mean(0).cpu();
    if (!means.isfinite().all().item<bool>()) {
      throw Error(options_.run, "the loss is no longer finite; lower the recipe's learning_rate");
    }
    const auto rate =
        std::lround(std::ssize(unreported_) * glyphs_per_step() / since_report_.seconds());
    std::ostringstream row;
    std::ostringstream line;
    row << std::fixed << std::setprecision(4) << state_.step << '\t' << state_.seconds / 60 << '\t'
        << rate;
    line << std::fixed << std::setprecision(4) << std::setw(3)
         << static_cast<int>(100 * std::min(progress(), 1.0)) << "%  step " << state_.step << "  "
         << rate << " glyphs/s";
    for (int i = 0; i < std::ssize(Learner::kLossNames); ++i) {
      row << '\t' << means[i].item<float>();
      line << "  " << Learner::kLossNames[i] << ' ' << means[i].item<float>();
    }
    state_.loss_log += row.str() + '\n';
    log_ << line.str() << std::endl;
    unreported_.clear();
    since_report_ = {};
  }

  void save() {
    report();
    Validation::Report result;
    optimiser_.with_average([&] { result = validation_.run(learner_); });
    for (const std::string& row : result.rows) {
      const std::string line = std::to_string(state_.step) + '\t' + row + '\n';
      if (state_.validation_log.find('\n' + line) == std::string::npos)
        state_.validation_log += line;
      log_ << "validation\t" << row << std::endl;
    }
    std::ostringstream training;
    training << state_.step << " steps, " << state_.step * glyphs_per_step() << " glyphs, "
             << std::lround(state_.seconds) << " seconds on " << device_.type();
    TensorFile model{model_metadata(recipe_.text, training.str()), optimiser_.average()};
    std::erase_if(model.tensors,
                  [](const auto& entry) { return entry.first.starts_with(Aligner::kName); });
    folder_.save(state_, optimiser_.state(), model, result.sheet);
    since_report_ = {};
  }

  std::int64_t glyphs_per_step() const {
    return std::int64_t{recipe_.fonts_per_step} * recipe_.targets_per_font;
  }

  const TrainOptions& options_;
  std::ostream& log_;
  Recipe recipe_;
  std::vector<Face> dataset_;
  std::vector<Face> library_;
  RunFolder folder_;
  at::Device device_;
  at::ScalarType type_;
  Learner learner_;
  Optimiser optimiser_;
  Validation validation_;
  RunState state_;
  std::vector<Tensor> unreported_;
  Stopwatch since_report_;
};

}  // namespace

void train(const TrainOptions& options, std::ostream& log) {
  if (options.steps <= 0 && !(options.minutes > 0))
    throw Error("give the run a length, in steps or in minutes");
  Trainer(options, log).run();
}

}  // namespace fewfont
