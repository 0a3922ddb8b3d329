#pragma once

#include <map>

#include "core/base/byte_source.h"
#include "training/evaluation/consistency.h"

namespace fewfont {

/// How one model did. Every font counts the same in the means.
struct Result {
  std::string model;
  std::string training;                    // the model file's line about it
  std::vector<ScoredGlyphs> scored_cases;  // these two by case
  std::vector<Metrics> by_style;
  std::map<char32_t, Metrics> by_glyph;
  std::map<std::string, Metrics> means;  // of "all" styles, the "thin" ones and the "others"
  Consistency consistency;
};

struct Results {
  EvaluationTask task;
  std::vector<EvaluationCase> cases;
  std::vector<Result> models;
};

std::string to_json(const Results& results);
/// One page with the tables and the picture grids, which needs no other file.
std::string to_html(const Results& results);

/// Whether the file begins as those two do.
bool is_results_json(const ByteSource& file);
bool is_report_html(const ByteSource& file);

}  // namespace fewfont
