// The input is a recipe.
#include "core/base/error.h"
#include "synthesis/network/network_shape.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace fewfont;
  Settings recipe(std::string(data, data + size), "in");
  // A model file keeps its recipe as this text.
  if (Settings(recipe.text(), "kept").text() != recipe.text()) std::abort();
  recipe.take("based_on");
  recipe.choice("network", {"move-then-draw", "paper"});
  recipe.amount("learning_rate", 1);
  const NetworkShape shape(recipe);
  recipe.refuse_unread();
  return 0;
} catch (const fewfont::Error&) {
  return 0;
}
