// The segmenter, trained on made-up pages.
#include <c10/core/GradMode.h>

#include "platform/threads.h"
#include "synthesis/segmenter/network.h"
#include "training/segmenter/patches.h"
#include "training/task.h"
#include "training/torch/runtime.h"

namespace fewfont {
namespace {

constexpr int kSide = 160;
constexpr int kPoints = 512;  // the inked pixels of a patch that are scored
constexpr int kCandidatesPerPatch = 9;
constexpr int kAsciiCount = '~' - ' ';
constexpr float kTurnedShare = 0.09F;

/// What is known of each of those pixels. A weight is 1 where its loss applies.
enum Target : std::uint8_t {
  kPixel,
  kCell,
  kWayX,
  kWayY,
  kCandidate,
  kSize,
  kIsPrint,
  kTurns,
  kIsWriting,
  kInkWeight,        // upright ink
  kCharacterWeight,  // upright writing whose middle is in the patch
  kTargets
};

/// The characters that a batch's pixels choose among. It starts with ASCII.
class Candidates {
 public:
  explicit Candidates(std::size_t most) : most_(most) {
    for (char32_t c = '!'; c <= '~'; ++c) place_of(c);
  }

  /// None if there is no more room.
  std::optional<std::size_t> place_of(char32_t character) {
    const std::size_t place = std::min(characters_.find(character), characters_.size());
    if (place == most_) return std::nullopt;
    if (place == characters_.size()) characters_ += character;
    return place;
  }
  const std::u32string& characters() const { return characters_; }

 private:
  std::size_t most_;
  std::u32string characters_;
};

/// Where a pixel goes when the patch is turned anticlockwise by so many quarters.
int turned(int pixel, int quarters) {
  for (; quarters > 0; --quarters) pixel = pixel % kSide * kSide + kSide - 1 - pixel / kSide;
  return pixel;
}

void add_targets(const Patch& patch, int quarters, Random& random, Candidates& candidates,
                 float* targets) {
  std::vector<int> inked;
  for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
    if (patch.darkness.values[pixel] > kFaintestInk) inked.push_back(pixel);
  }
  std::vector<std::optional<std::size_t>> places;
  for (const auto& [character, centre, size, is_print] : patch.characters) {
    const bool is_inside = std::min({centre.x, centre.y, kSide - centre.x, kSide - centre.y}) > 3;
    places.push_back(character != 0 && is_inside && quarters == 0 ? candidates.place_of(character)
                                                                  : std::nullopt);
  }
  for (int i = 0; i < kPoints && !inked.empty(); ++i, targets += kTargets) {
    const int pixel = random.pick(inked);
    const int shown = turned(pixel, quarters);
    targets[kPixel] = shown;
    const int cell = shown / kSide / kCellSide * (kSide / kCellSide) + shown % kSide / kCellSide;
    targets[kCell] = cell;
    targets[kInkWeight] = quarters == 0 ? 1 : 0;
    const int owner = patch.owners[pixel];
    if (owner == Patch::kNone || patch.characters[owner].character == 0) continue;
    const Patch::Character& character = patch.characters[owner];
    const int row = pixel / kSide;
    targets[kWayX] = (character.centre.x - (pixel % kSide + 0.5F)) / kVoteUnit;
    targets[kWayY] = (character.centre.y - (row + 0.5F)) / kVoteUnit;
    targets[kCandidate] = places[owner].value_or(0);
    targets[kSize] = character.log_size;
    targets[kIsPrint] = character.is_print ? 1 : 0;
    targets[kTurns] = quarters;
    targets[kIsWriting] = 1;
    targets[kCharacterWeight] = places[owner] ? 1 : 0;
  }
}

class SegmenterTask : public TrainingTask {
 public:
  SegmenterTask(Settings& recipe, const TrainingContext& context)
      : device_(context.device),
        library_(context.library),
        batch_size_(recipe.whole("batch_size", 1, 1024)),
        learning_rate_(recipe.number("learning_rate", 0, 1)),
        shape_(recipe),
        page_({&weights_, "page"}, shape_),
        glyph_({&weights_, "glyph"}, shape_),
        optimiser_(weights_, device_, context.seed,
                   {.weight_decay = recipe.number("weight_decay", 0, 1)}),
        hands_(context.dataset, Split::kTrain) {
    if (hands_.empty()) throw Error("the dataset has no training font with enough characters");
    std::u32string all = Candidates(kAsciiCount).characters();
    for (const Face& face : context.dataset) all += face.characters();
    for (const char32_t c : all) printed_.try_emplace(c);
    std::vector<std::pair<const char32_t, Field>*> entries;
    for (auto& entry : printed_) entries.push_back(&entry);
    parallel_for(entries.size(), [&](std::size_t i) {
      entries[i]->second = printed_picture(library_, entries[i]->first);
    });
    const Hands unseen(context.dataset, Split::kValidation);
    Random random(0);
    validation_ = sent_to(device_, draw(unseen.empty() ? hands_ : unseen, random, 2 * batch_size_));
  }

  Plan plan() const override {
    return {{"centre", "character", "writing", "size", "print", "turns"},
            "centre_error\taccuracy",
            batch_size_};
  }

  Batch batch(Random& random) const override { return draw(hands_, random, batch_size_); }

  Tensor learn(const Batch& batch, std::int64_t step, double progress) override {
    const auto [pixels, cells, logits] = outputs(batch);
    const std::vector<Tensor> known = batch[1].unbind(-1);
    const auto mean = [&](const Tensor& loss, Target weight) {
      return (loss * known[weight]).sum() / (known[weight].sum() + 1);
    };
    const auto binary = [&](const Tensor& logit, Target truth) {
      return at::softplus(logit) - logit * known[truth];
    };
    const auto choice = [&](const Tensor& scores, Target truth) {
      return -scores.log_softmax(-1)
                  .gather(-1, known[truth].to(at::kLong).unsqueeze(-1))
                  .squeeze(-1);
    };
    const Tensor log_spread = pixels.select(-1, kLogSpread);
    const Tensor error = centre_error(pixels, batch[1]);
    const Tensor losses = at::stack(
        // Laplace's likelihood alone would give up on the hard pixels, so the error counts too.
        {mean(0.5 * (error * (-log_spread).exp() + log_spread) + error, kCharacterWeight),
         mean(choice(logits, kCandidate), kCharacterWeight),
         2 * mean(binary(pixels.select(-1, kWriting), kIsWriting), kInkWeight),
         mean((cells.select(-1, kLogSize) - known[kSize]).abs(), kIsWriting),
         0.3 * mean(binary(cells.select(-1, kPrint), kIsPrint), kIsWriting),
         0.5 * mean(choice(cells.narrow(-1, kFirstTurn, 4), kTurns), kIsWriting)});
    optimiser_.minimise(losses.sum(), step, learning_rate_ * rate_share(step, progress));
    return losses;
  }

  ValidationReport validate() const override {
    const c10::NoGradGuard no_gradients;
    const auto [pixels, cells, logits] = outputs(validation_);
    const Tensor weights = validation_[1].select(-1, kCharacterWeight);
    const auto mean = [&](const Tensor& values) {
      return std::to_string(((values * weights).sum() / (weights.sum() + 1)).item<float>());
    };
    const std::int64_t columns = std::min(2 * batch_size_, 8);
    const std::int64_t rows = std::min<std::int64_t>(2 * batch_size_ / columns, 6);
    return {{mean(kVoteUnit * centre_error(pixels, validation_[1])) + '\t' +
             mean(logits.argmax(-1) == validation_[1].select(-1, kCandidate))},
            tiled(validation_[0]
                      .narrow(0, 0, rows * columns)
                      .clamp(0, 1)
                      .view({rows, columns, kSide, kSide}))};
  }

  std::vector<Optimiser*> optimisers() override { return {&optimiser_}; }

 private:
  /// At the scored pixels.
  struct Outputs {
    Tensor pixels, cells, logits;
  };

  static Tensor centre_error(const Tensor& pixels, const Tensor& targets) {
    return (pixels.narrow(-1, kToCentreX, 2) - targets.narrow(-1, kWayX, 2)).abs().sum(-1);
  }

  Outputs outputs(const Batch& batch) const {
    const auto taken = [&](const Tensor& picture, Target place) {
      const Tensor index = batch[1].narrow(-1, place, 1).to(at::kLong);
      return picture.flatten(1, 2).gather(1, index.expand({-1, -1, picture.size(-1)}));
    };
    const auto page = page_(batch[0]);
    const Tensor cells = taken(page.cells, kCell);
    const Tensor embeddings = glyph_(batch[2]).flatten(1).to(cells.scalar_type());
    return {taken(page.pixels, kPixel).to(at::kFloat), cells.to(at::kFloat),
            at::matmul(cells.narrow(-1, 0, kEmbeddingWidth), embeddings.t()).to(at::kFloat)};
  }

  /// The patches, the targets, and the candidates' pictures.
  Batch draw(const Hands& hands, Random& random, int count) const {
    const int room = kAsciiCount + 2 + kCandidatesPerPatch * count;
    const Tensor patches = staging({count, kSide, kSide}, device_);
    const Tensor targets = staging({count, kPoints, kTargets}, device_);
    const Tensor pictures = staging({room, kPrintedSide, kPrintedSide}, device_);
    std::fill_n(targets.mutable_data_ptr<float>(), targets.numel(), 0);
    std::fill_n(pictures.mutable_data_ptr<float>(), pictures.numel(), 0);
    Candidates candidates(room);
    for (int i = 0; i < count; ++i) {
      const Patch patch = draw_patch(hands, random, kSide);
      const int quarters = random.chance(kTurnedShare) ? 1 + static_cast<int>(random.below(3)) : 0;
      float* shown = patches[i].mutable_data_ptr<float>();
      for (int pixel = 0; pixel < kSide * kSide; ++pixel)
        shown[turned(pixel, quarters)] = patch.darkness.values[pixel];
      add_targets(patch, quarters, random, candidates, targets[i].mutable_data_ptr<float>());
    }
    for (int i = 0; const char32_t c : candidates.characters())
      copy_field(printed_.at(c), pictures[i++]);
    return {patches, targets, pictures};
  }

  at::Device device_;
  std::span<const Face> library_;
  int batch_size_;
  double learning_rate_;
  SegmenterShape shape_;
  Weights weights_;
  PageEncoder<TorchRuntime> page_;
  GlyphEncoder<TorchRuntime> glyph_;
  Optimiser optimiser_;
  Hands hands_;
  std::map<char32_t, Field> printed_;
  Batch validation_;
};

}  // namespace

std::unique_ptr<TrainingTask> segmenter_task(Settings& recipe, const TrainingContext& context) {
  return std::make_unique<SegmenterTask>(recipe, context);
}

}  // namespace fewfont
