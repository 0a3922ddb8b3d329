#include "model/model.h"

#include "model/model_file.h"
#include "model/network.h"
#include "model/warp.h"

namespace fewfont {

struct Model::Evidence {
  Tensor tokens;
};

struct Model::Style {
  StyleCode code;
};

struct Model::Parts {
  explicit Parts(const NetworkShape& shape) : network(weights, shape) {}

  Weights weights;
  Network network;
  Warper warper{kFrameSize, at::kCPU};
};

namespace {

Tensor stacked(const auto& items, const auto& field_of) {
  Tensor fields = at::empty({std::ssize(items), kFrameSize, kFrameSize});
  for (int i = 0; i < std::ssize(items); ++i)
    copy_field(std::invoke(field_of, items[i]), fields[i]);
  return fields;
}

}  // namespace

Model::Model(const Path& file) {
  TensorFile contents = read_model_file(file);
  training_ = contents.metadata["training"];
  Settings recipe = recipe_of(contents, file);
  if (recipe.choice("network", {"move-then-draw", "paper", "u-net"}) != "move-then-draw") {
    translator_.emplace(contents, file);
    return;
  }
  const OneThreadInference guard;
  const auto parts = std::make_shared<Parts>(NetworkShape(recipe));
  load_weights(parts->weights, contents, file, at::kCPU);
  parts_ = parts;
}

std::vector<std::shared_ptr<const Model::Evidence>> Model::study(
    std::span<const FieldPair> samples) const {
  const OneThreadInference guard;
  const Tensor tokens = parts_->network.encoder.tokens(stacked(samples, &FieldPair::style),
                                                       stacked(samples, &FieldPair::content));
  std::vector<std::shared_ptr<const Evidence>> evidence;
  for (const Tensor& one : tokens.unbind()) evidence.push_back(std::make_shared<Evidence>(one));
  return evidence;
}

std::shared_ptr<const Model::Style> Model::style(
    std::span<const std::shared_ptr<const Evidence>> evidence) const {
  const OneThreadInference guard;
  std::vector<Tensor> tokens;
  for (const auto& one : evidence) tokens.push_back(one->tokens);
  return std::make_shared<Style>(parts_->network.encoder.code(at::cat(tokens).unsqueeze(0)));
}

std::vector<Field> Model::draw(const Style& style, std::span<const Field> contents,
                               float freedom) const {
  const OneThreadInference guard;
  const Network& network = parts_->network;
  const Tensor fields = stacked(contents, std::identity());
  const Tensor moved = parts_->warper(fields, network.mover(fields, style.code));
  const Tensor painted =
      network.painter(moved, style.code, at::full({1, 1}, freedom)).mul_(kSquashScale);
  std::vector<Field> results;
  for (const Tensor& one : painted.unbind()) results.push_back(to_field(one));
  return results;
}

}  // namespace fewfont
