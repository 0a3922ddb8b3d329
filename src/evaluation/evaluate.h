#pragma once

#include <ostream>

#include "base/progress.h"
#include "evaluation/exams.h"
#include "model/model.h"

namespace fewfont {

struct EvaluateOptions {
  std::vector<Path> models;
  Path data;
  Path library;
  Path reader;
  Path output;  // a folder
  Task task;
};

/// Draws characters with a "move, then draw" model, in any order.
using Drawing = std::function<std::vector<Glyph>(const Model&, std::span<const Face> library,
                                                 std::span<const Glyph> samples, std::u32string)>;

/// Writes results.json and report.html into the output folder, and the means to `log`. Without
/// `drawing`, only picture networks can be judged.
void evaluate(const EvaluateOptions& options, const Drawing& drawing, const Progress& progress,
              std::ostream& log);

}  // namespace fewfont
