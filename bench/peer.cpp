#include "peer.h"

#include <atomic>
#include <chrono>

#include "base/parallel.h"
#include "model/picture_networks.h"
#include "model_files/recipe.h"
#include "support/workspace.h"

namespace fewfont {

double peer_rate() {
  constexpr int kBatchSize = 16;
  constexpr int kBatchesPerCore = 6;
  // zi2zi has its style as an embedding, so it is spared all but one of the style pictures.
  Settings recipe = read_recipe(in_project("recipes/zi2zi.recipe"), {{"style_pictures=1"}});
  const PictureShape shape(recipe);
  Weights weights;
  const std::unique_ptr<Generator> generator = make_generator(weights, shape);
  for (Weights::Entry& entry : weights.entries())
    entry.value = (at::randn_like(entry.value) * entry.spread).to(fastest_type(at::kCPU));
  const Tensor pictures = at::randn({kBatchSize, 1, shape.size, shape.size});
  const auto draw = [&](std::size_t) {
    const OneThreadInference guard;
    (*generator)(pictures, pictures);
  };
  parallel_for(core_count(), draw);
  const auto start = std::chrono::steady_clock::now();
  parallel_for(kBatchesPerCore * core_count(), draw);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return kBatchSize * kBatchesPerCore * core_count() / taken.count();
}

}  // namespace fewfont
