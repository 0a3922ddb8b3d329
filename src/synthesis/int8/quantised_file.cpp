#include "synthesis/int8/quantised_file.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "synthesis/int8/layers.h"
#include "synthesis/network/model_file.h"

namespace fewfont {
namespace {

/// Rounds one output's weights as `pack` does, which cannot be asked since its levels depend on the
/// CPU. Returns their scale.
float round_weights(std::span<const float> weights, int channels, std::string& integers) {
  float largest = kTiny;
  for (const float weight : weights) largest = std::max(largest, std::abs(weight));
  const float to_levels = kWeightLevels / largest;
  std::vector<float> errors(channels);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const float wanted = weights[i] * to_levels + errors[i % channels];
    errors[i % channels] = wanted - std::rint(wanted);
    integers.push_back(static_cast<char>(std::lrint(wanted)));
  }
  return largest * (1 / kWeightLevels);
}

/// Makes the matrix I8, and returns its scales.
StoredTensor quantise_matrix(StoredTensor& matrix, std::span<const float> weights) {
  const std::int64_t outputs = matrix.shape.front();
  const std::size_t inputs = weights.size() / outputs;
  matrix.type = "I8";
  matrix.bytes.clear();
  StoredTensor scales{"F32", {outputs}, {}};
  for (std::size_t first = 0; first < weights.size(); first += inputs) {
    const float scale =
        round_weights(weights.subspan(first, inputs), matrix.shape.back(), matrix.bytes);
    scales.bytes.append(reinterpret_cast<const char*>(&scale), sizeof scale);
  }
  return scales;
}

}  // namespace

std::string with_int8_weights(const Path& name, std::string_view model_file) {
  TensorFile contents = from_safetensors(name, model_file);
  check_model(contents, name);
  if (is_image_to_image(contents, name))
    throw Error(name, "holds an image-to-image network, which cannot have 8-bit weights");
  for (auto& [path, tensor] : contents.tensors) {
    if (!path.ends_with(".weight") || tensor.shape.size() < 2 || tensor.bytes.empty() ||
        tensor.type == "I8")
      continue;
    const Buffer<float> weights = values_of(tensor);
    if (!std::ranges::all_of(weights, [](float weight) { return std::isfinite(weight); }))
      throw Error(name, "its tensor " + path + " has values that are not finite");
    contents.tensors[path.substr(0, path.rfind('.')) + ".scale"] = quantise_matrix(tensor, weights);
  }
  return to_safetensors(contents);
}

}  // namespace fewfont
