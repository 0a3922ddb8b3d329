#pragma once

#include "dataset/episodes.h"
#include "model/network_shape.h"

namespace fewfont {

struct LossWeights {
  float stiffness;   // against stretching and bending in a warp
  float imitation;   // of the aligner by the mover
  float smoothness;  // the error in the painted field's gradient
  float overlap;     // one minus the soft intersection over union
  float stroke;      // the error in the mean stroke width
};

/// Everything that decides a training run but its data and its length. docs/training.md lists the
/// settings.
struct Recipe {
  explicit Recipe(Settings settings);

  NetworkShape shape;
  EpisodeOptions episodes;
  LossWeights losses;
  int fonts_per_step;
  int targets_per_font;
  double learning_rate;
  double weight_decay;
  int seed;
  std::string text;
};

Recipe read_recipe(const Path& file);

}  // namespace fewfont
