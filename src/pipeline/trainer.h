#pragma once

#include <iosfwd>

#include "core/base/progress.h"
#include "synthesis/image_to_image_model.h"

namespace fewfont {

struct TrainOptions;
struct EvaluateOptions;

/// All that needs LibTorch. It is built apart, as lib/fewfont/trainer.so, and loaded when needed.
struct Trainer {
  void (*train)(const TrainOptions& options, std::ostream& log);
  void (*evaluate)(const EvaluateOptions& options, const Progress& progress, std::ostream& log);
  ImageToImageLoader load_image_to_image;
};

/// If the module is missing, throws an Error that says how to get it, and that `user` needs it.
const Trainer& trainer(const std::string& user);

}  // namespace fewfont
