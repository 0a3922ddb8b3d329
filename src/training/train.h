#pragma once

#include <ostream>
#include <vector>

#include "platform/files.h"

namespace fewfont {

struct TrainOptions {
  Path recipe;
  std::vector<std::string> changes;  // to the recipe, each name=value
  Path data;
  Path library;
  Path run;         // a folder; training resumes if it holds a checkpoint
  Path start_from;  // a model to take the first weights from, or empty
  /// The whole run's length, the time before any resuming included. It ends at the first that is
  /// reached; 0 is no limit. With neither, it lasts the recipe's epochs, or else an hour.
  std::int64_t steps = 0;
  double minutes = 0;
  double checkpoint_seconds = 120;
};

/// Trains on a GPU if LibTorch has one, and on the CPU otherwise. Writes model.safetensors,
/// checkpoint.safetensors, loss.tsv, validation.tsv and sheet.pgm into the run's folder.
void train(const TrainOptions& options, std::ostream& log);

}  // namespace fewfont
