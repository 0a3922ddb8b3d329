#include "training/train.h"

#include <iomanip>
#include <sstream>

#include "core/base/stopwatch.h"
#include "platform/pack_file.h"
#include "synthesis/network/model_file.h"
#include "training/recipe.h"
#include "training/run_folder.h"
#include "training/task.h"

namespace fewfont {
namespace {

constexpr double kReportSeconds = 15;
constexpr double kUsualMinutes = 60;

std::unique_ptr<TrainingTask> task_of(Settings& recipe, const TrainingContext& context) {
  const std::string network =
      recipe.choice("network", {"move-then-draw", "paper", "u-net", "reader", "segmenter"});
  const auto make = network == "move-then-draw" ? move_then_draw_task
                    : network == "reader"       ? classifier_task
                    : network == "segmenter"    ? segmenter_task
                                                : adversarial_task;
  std::unique_ptr<TrainingTask> task = make(recipe, context);
  recipe.refuse_unread();
  return task;
}

std::string fingerprint_of(const Path& pack) {
  return std::to_string(pack_fingerprint(open_pack(pack)));
}

std::string to_pgm(const Tensor& ink) {
  if (!ink.defined()) return "";
  const Tensor grey = (255 * (1 - ink)).to(at::kByte).cpu().contiguous();
  std::ostringstream picture;
  picture << "P5 " << grey.size(1) << ' ' << grey.size(0) << " 255\n";
  picture.write(static_cast<const char*>(grey.const_data_ptr()), grey.numel());
  return picture.str();
}

class TrainingLoop {
 public:
  TrainingLoop(const TrainOptions& options, std::ostream& log)
      : options_(options),
        log_(log),
        recipe_(read_recipe(options.recipe, options.changes)),
        dataset_(read_pack(options.data)),
        library_(read_pack(options.library)),
        context_{dataset_, library_, best_device(), recipe_.whole("seed", 0, 1'000'000'000)},
        task_(task_of(recipe_, context_)),
        plan_(task_->plan()),
        folder_(options.run, recipe_.text() + fingerprint_of(options.data) + ' ' +
                                 fingerprint_of(options.library)) {
    if (options.steps == 0 && options.minutes == 0) {
      options_.steps = plan_.steps;
      options_.minutes = plan_.steps == 0 ? kUsualMinutes : 0;
    }
    state_.loss_log = "step\tminutes\tglyphs_per_second";
    for (const std::string& name : plan_.losses) state_.loss_log += '\t' + name;
    state_.loss_log += '\n';
    state_.validation_log = "step\t" + plan_.validation_columns + '\n';
    if (const std::optional<TensorFile> checkpoint = folder_.resume(state_)) {
      for (Optimiser* optimiser : task_->optimisers()) optimiser->restore(*checkpoint);
    } else if (!options.start_from.empty()) {
      const TensorFile first = read_model_file(options.start_from);
      shipped().start_from(first, options.start_from);
      state_.licences = licences_of(first);
    }
    for (const std::vector<Face>* faces : {&dataset_, &library_}) {
      for (const Face& face : *faces) {
        const FaceInfo& info = face.info();
        if (info.split == Split::kTrain && info.licence != kPublicDomain)
          state_.licences.insert(info.licence);
      }
    }
  }

  void run() {
    log_ << "Training on " << context_.device << " in " << fastest_type(context_.device)
         << " from step " << state_.step
         << (options_.steps > 0 ? " of " + std::to_string(options_.steps) : "") << std::endl;
    BatchStream batches([&](Random& random) { return task_->batch(random); }, context_.seed,
                        state_.step, context_.device);
    const double earlier_seconds = state_.seconds;
    const Stopwatch since_start;
    Stopwatch since_save;
    since_report_ = {};
    while (progress() < 1) {
      unreported_.push_back(task_->learn(batches.next(), state_.step, progress()).detach());
      ++state_.step;
      state_.seconds = earlier_seconds + since_start.seconds();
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
  Optimiser& shipped() { return *task_->optimisers().front(); }

  double progress() const {
    return std::max(options_.steps > 0 ? static_cast<double>(state_.step) / options_.steps : 0,
                    options_.minutes > 0 ? state_.seconds / 60 / options_.minutes : 0);
  }

  void report() {
    if (unreported_.empty()) return;
    const Tensor means = at::stack(unreported_).mean(0).cpu();
    if (!means.isfinite().all().item<bool>()) {
      throw Error(options_.run, "the loss is no longer finite; lower the recipe's learning_rate");
    }
    const double rate = std::ssize(unreported_) * plan_.glyphs_per_step / since_report_.seconds();
    std::ostringstream row;
    std::ostringstream line;
    row << std::fixed << std::setprecision(4) << state_.step << '\t' << state_.seconds / 60 << '\t'
        << rate;
    line << std::fixed << std::setprecision(1) << std::setw(3)
         << static_cast<int>(100 * std::min(progress(), 1.0)) << "%  step " << state_.step << "  "
         << rate << " glyphs/s" << std::setprecision(4);
    for (int i = 0; i < std::ssize(plan_.losses); ++i) {
      row << '\t' << means[i].item<float>();
      line << "  " << plan_.losses[i] << ' ' << means[i].item<float>();
    }
    state_.loss_log += row.str() + '\n';
    log_ << line.str() << std::endl;
    unreported_.clear();
    since_report_ = {};
  }

  void save() {
    report();
    TrainingTask::ValidationReport result;
    shipped().with_average([&] { result = task_->validate(); });
    for (const std::string& row : result.rows) {
      const std::string line = std::to_string(state_.step) + '\t' + row + '\n';
      if (!state_.validation_log.contains('\n' + line)) state_.validation_log += line;
      log_ << "validation\t" << row << std::endl;
    }
    std::ostringstream training;
    training << state_.step << " steps, " << state_.step * plan_.glyphs_per_step << " glyphs, "
             << std::lround(state_.seconds) << " seconds on " << context_.device.type();
    TensorFile model{model_metadata(recipe_.text(), training.str(), state_.licences),
                     shipped().average()};
    std::erase_if(model.tensors, [&](const auto& entry) { return !task_->ships(entry.first); });
    std::map<std::string, StoredTensor> optimisers;
    for (const Optimiser* optimiser : task_->optimisers()) optimisers.merge(optimiser->state());
    folder_.save(state_, std::move(optimisers), model, to_pgm(result.sheet));
    since_report_ = {};
  }

  TrainOptions options_;
  std::ostream& log_;
  Settings recipe_;
  std::vector<Face> dataset_;
  std::vector<Face> library_;
  TrainingContext context_;
  std::unique_ptr<TrainingTask> task_;
  TrainingTask::Plan plan_;
  RunFolder folder_;
  RunState state_;
  std::vector<Tensor> unreported_;
  Stopwatch since_report_;
};

}  // namespace

void train(const TrainOptions& options, std::ostream& log) {
  TrainingLoop(options, log).run();
}

}  // namespace fewfont
