#include "inference/model.h"

#include <hwy/targets.h>

#include "base/error.h"
#include "inference/quick_runtime.h"
#include "model/instructions.h"
#include "model/network.h"
#include "model_files/model_file.h"

namespace fewfont {

struct Model::Evidence {
  Activations tokens;
};

struct Model::Style {
  explicit Style(StyleCode<Quick> of_samples) : code(std::move(of_samples)) {}

  const StyleCode<Quick>& brief(const Painter<Quick>& painter, float freedom) const {
    const std::scoped_lock lock(mutex);
    if (!briefs.contains(freedom)) briefs.emplace(freedom, painter.brief(code, freedom));
    return briefs.at(freedom);
  }

  StyleCode<Quick> code;
  mutable std::mutex mutex;
  mutable std::map<float, StyleCode<Quick>> briefs;
};

struct Model::Parts : Network<Quick> {
  using Network::Network;
};

namespace {

/// One setting, ATEN_CPU_CAPABILITY, holds back both LibTorch's kernels and ours.
void keep_to_allowed_instructions() {
  [[maybe_unused]] static const bool once = [] {
    const Instructions allowed = widest_instructions();
    if (HWY_ARCH_X86 && allowed != Instructions::kAvx512)
      hwy::DisableTargets(allowed == Instructions::kAvx2 ? HWY_AVX2 - 1 : HWY_SSE2 - 1);
    return true;
  }();
}

Activations to_activations(const Field& field) {
  Activations result(field.height, field.width, 1);
  std::ranges::copy(field.values, result.values.begin());
  return result;
}

}  // namespace

Model::Model(const Path& file) {
  TensorFile contents = read_model_file(file);
  training_ = contents.metadata["training"];
  if (is_picture_network(contents, file)) {
    translator_.emplace(contents, file);
    return;
  }
  keep_to_allowed_instructions();
  Settings recipe = recipe_of(contents, file);
  const NetworkShape shape(recipe);
  try {
    parts_ = std::make_shared<Parts>(contents, shape);
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

std::shared_ptr<const Model::Evidence> Model::study(const FieldPair& sample) const {
  return std::make_shared<Evidence>(
      parts_->encoder.tokens(to_activations(sample.style), to_activations(sample.content)));
}

std::shared_ptr<const Model::Style> Model::style(
    std::span<const std::shared_ptr<const Evidence>> evidence) const {
  const Activations& first = evidence.front()->tokens;
  Activations tokens(evidence.size(), first.pixels(), first.channels);
  auto next = tokens.values.begin();
  for (const auto& one : evidence) next = std::ranges::copy(one->tokens.values, next).out;
  return std::make_shared<Style>(parts_->encoder.code(tokens));
}

Warp Model::move(const Style& style, const Field& content) const {
  const Activations ways = parts_->mover(to_activations(content), style.code);
  Warp warp;
  for (int i = 0; i < ways.pixels(); ++i) warp[i] = {ways.at(i)[0], ways.at(i)[1]};
  return warp;
}

Field Model::paint(const Style& style, const Field& moved, float freedom) const {
  const Activations painted =
      parts_->painter(to_activations(moved), style.brief(parts_->painter, freedom));
  Field field(moved.width, moved.height, 0);
  // A damaged model may overflow, and what follows must get numbers.
  std::ranges::transform(painted.values, field.values.begin(), [](float value) {
    return kSquashScale * (value > -1 ? std::min(value, 1.0F) : -1);
  });
  return field;
}

}  // namespace fewfont
