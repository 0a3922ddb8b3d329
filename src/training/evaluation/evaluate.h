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

/// Makes a font of each case's samples, as `fewfont generate` does, and scores it. Writes
/// results.json and report.html into the output folder, and the means to `log`.
void evaluate(const EvaluateOptions& options, const Progress& progress, std::ostream& log);

}  // namespace fewfont
