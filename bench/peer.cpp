#include "peer.h"

#include <chrono>

#include "platform/system.h"
#include "support/workspace.h"
#include "training/image_to_image/networks.h"
#include "training/recipe.h"

namespace fewfont {

double peer_rate() {
  constexpr int kBatchSize = 32;
  constexpr int kBatches = 6;
  keep_freed_memory(/*of_any_size=*/true);
  // zi2zi has its style as an embedding, so it is spared all but one of the style pictures.
  Settings recipe = read_recipe(in_project("recipes/zi2zi.recipe"), {{"style_pictures=1"}});
  ImageToImageShape shape(recipe);
  shape.normalised = false;
  Weights weights;
  const std::unique_ptr<ImageGenerator> generator = make_generator(weights, shape);
  for (Weights::Entry& entry : weights.entries())
    entry.value = (at::randn_like(entry.value) * entry.spread).to(fastest_type(at::kCPU));
  const Tensor pictures = at::randn({kBatchSize, 1, shape.size, shape.size});
  const c10::InferenceMode no_gradients;
  (*generator)(pictures, pictures);
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < kBatches; ++i) (*generator)(pictures, pictures);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return kBatchSize * kBatches / taken.count();
}

}  // namespace fewfont
