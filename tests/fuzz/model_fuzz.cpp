// The input is a model or a checkpoint.
#include "core/base/error.h"
#include "synthesis/network/model_file.h"
#include "synthesis/network/network_shape.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace fewfont;
  const TensorFile contents = from_safetensors("in", std::string(data, data + size));
  const std::string written = to_safetensors(contents);
  if (to_safetensors(from_safetensors("in", written)) != written) std::abort();
  Settings recipe = recipe_of(contents, "in");
  if (!is_image_to_image(contents, "in")) tensor_of(contents, "a", {{NetworkShape(recipe).fine}});
  return 0;
} catch (const fewfont::Error&) {
  return 0;
}
