#pragma once

#include <ostream>

#include "core/base/progress.h"
#include "platform/files.h"
#include "training/evaluation/cases.h"

namespace fewfont {

struct EvaluateOptions {
  std::vector<Path> models;
  Path data;
  Path library;
  Path reader;
  Path output;  // a folder
  EvaluationTask task;
};

/// Draws characters in the samples' style, in any order.
using Drawing = std::function<std::vector<Glyph>(std::span<const Face> library,
                                                 std::span<const Glyph> samples, std::u32string)>;
/// Loads a "move, then draw" model.
using DrawingLoader = std::function<Drawing(const Path& model)>;

/// Writes results.json and report.html into the output folder, and the means to `log`. Without
/// `load`, only picture networks can be judged.
void evaluate(const EvaluateOptions& options, const DrawingLoader& load, const Progress& progress,
              std::ostream& log);

}  // namespace fewfont
