#include "synthesis/model.h"

#include "core/base/error.h"
#include "synthesis/int8/instruction_sets.h"
#include "synthesis/int8/runtime.h"
#include "synthesis/network/model_file.h"
#include "synthesis/network/network.h"

namespace fewfont {

struct Model::StyleTokens {
  Activations tokens;
};

struct Model::Style {
  explicit Style(StyleCode<Int8Runtime> of_samples) : code(std::move(of_samples)) {}

  const StyleCode<Int8Runtime>& condition(const Painter<Int8Runtime>& painter,
                                          float freedom) const {
    const std::scoped_lock lock(mutex);
    if (!conditions.contains(freedom))
      conditions.emplace(freedom, painter.condition(code, freedom));
    return conditions.at(freedom);
  }

  StyleCode<Int8Runtime> code;
  mutable std::mutex mutex;
  mutable std::map<float, StyleCode<Int8Runtime>> conditions;
};

struct Model::Parts : Network<Int8Runtime> {
  using Network::Network;
};

namespace {

Activations to_activations(const Field& field) {
  Activations result(field.height, field.width, 1);
  std::ranges::copy(field.values, result.values.begin());
  return result;
}

}  // namespace

Model::Model(const Path& name, std::string_view bytes, ImageToImageLoader load_image_to_image) {
  const TensorFile contents = from_safetensors(name, bytes);
  check_model(contents, name);
  training_ = contents.stated("training");
  licences_ = licences_of(contents);
  if (is_image_to_image(contents, name)) {
    if (load_image_to_image == nullptr)
      throw Error(name, "holds an image-to-image network, which this build cannot run");
    image_to_image_ = load_image_to_image(contents, name);
    return;
  }
  limit_instruction_sets();
  Settings recipe = recipe_of(contents, name);
  const NetworkShape shape(recipe);
  try {
    parts_ = std::make_shared<Parts>(contents, shape);
  } catch (const Error& error) {
    throw Error(name, error.what());
  }
}

std::shared_ptr<const Model::StyleTokens> Model::encode(const FieldPair& sample) const {
  return std::make_shared<StyleTokens>(
      parts_->encoder.tokens(to_activations(sample.style), to_activations(sample.content)));
}

std::shared_ptr<const Model::Style> Model::style(
    std::span<const std::shared_ptr<const StyleTokens>> tokens) const {
  const Activations& first = tokens.front()->tokens;
  Activations all(tokens.size(), first.pixels(), first.channels);
  auto next = all.values.begin();
  for (const auto& one : tokens) next = std::ranges::copy(one->tokens.values, next).out;
  return std::make_shared<Style>(parts_->encoder.code(all));
}

Warp Model::move(const Style& style, const Field& content) const {
  const Activations displacements = parts_->mover(to_activations(content), style.code);
  Warp warp;
  for (int i = 0; i < displacements.pixels(); ++i)
    warp[i] = {displacements.at(i)[0], displacements.at(i)[1]};
  return warp;
}

Field Model::paint(const Style& style, const Field& moved, float freedom) const {
  const Activations painted =
      parts_->painter(to_activations(moved), style.condition(parts_->painter, freedom));
  Field field(moved.width, moved.height, 0);
  // A damaged model may overflow, and what follows must get numbers.
  std::ranges::transform(painted.values, field.values.begin(), [](float value) {
    return kSquashScale * (value > -1 ? std::min(value, 1.0F) : -1);
  });
  return field;
}

}  // namespace fewfont
