#include "training/evaluation/image_metrics.h"

#include "synthesis/network/model_file.h"
#include "training/classifier/network.h"
#include "training/data/alphabets.h"
#include "training/image_to_image/networks.h"
#include "training/torch/ssim.h"

namespace fewfont {

static_assert(GlyphClassifier::kSize == ClassifierNetwork::kSize);

std::vector<ImageMetrics> image_metrics(Pictures made, Pictures truths) {
  const OneThreadInference guard;
  const auto ink = [](Pictures pictures) {
    return (as_channels(pictures).to(best_device()) + 1) / 2;
  };
  const Tensor ours = ink(made);
  const Tensor theirs = ink(truths);
  const Tensor ssim = Ssim(made.front().width, best_device())(ours, theirs).cpu();
  const Tensor mse = (ours - theirs).square().mean({1, 2}).cpu();
  std::vector<ImageMetrics> results;
  for (int i = 0; i < std::ssize(made); ++i) {
    const auto error = mse[i].item<float>();
    results.push_back({ssim[i].item<float>(), error, -10 * std::log10(std::max(error, 1e-5F))});
  }
  return results;
}

struct GlyphClassifier::Parts {
  explicit Parts(int width) : network(weights, width) {}

  std::vector<Tensor> logits(Pictures pictures) const {
    std::vector<Tensor> heads = network(as_channels(pictures).to(best_device()));
    for (Tensor& head : heads) head = head.cpu();
    return heads;
  }

  Weights weights;
  ClassifierNetwork network;
};

GlyphClassifier::GlyphClassifier(const Path& file) {
  const TensorFile contents = read_model_file(file);
  Settings recipe = recipe_of(contents, file);
  recipe.choice("network", {"reader"});
  const auto parts = std::make_shared<Parts>(recipe.whole("width", 2, 128));
  load_weights(parts->weights, contents, file, best_device());
  parts_ = parts;
}

std::u32string GlyphClassifier::read_latin(Pictures pictures, std::u32string_view alphabet) const {
  const OneThreadInference guard;
  const Tensor logits = parts_->logits(pictures).front();
  const auto values = logits.accessor<float, 2>();
  std::u32string read;
  for (int i = 0; i < std::ssize(pictures); ++i) {
    read += std::ranges::max(alphabet, {},
                             [&](char32_t c) { return values[i][kAlphanumerics.find(c)]; });
  }
  return read;
}

std::u32string GlyphClassifier::read_hangul(Pictures pictures) const {
  const OneThreadInference guard;
  const std::vector<Tensor> logits = parts_->logits(pictures);
  std::u32string read;
  for (int i = 0; i < std::ssize(pictures); ++i) {
    int index = 0;
    for (std::size_t kind = 0; kind < kJamoCounts.size(); ++kind) {
      index = index * kJamoCounts[kind] + logits[kind + 1][i].argmax().item<int>();
    }
    read += static_cast<char32_t>(U'가' + index);
  }
  return read;
}

}  // namespace fewfont
