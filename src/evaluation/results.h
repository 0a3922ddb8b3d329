#pragma once

#include <map>

#include "evaluation/consistency.h"

namespace fewfont {

/// How one model did. Every font counts the same in the means.
struct Result {
  std::string model;
  std::string training;         // the model file's line about it
  std::vector<Answer> answers;  // these two by exam
  std::vector<Marks> by_style;
  std::map<char32_t, Marks> by_glyph;
  std::map<std::string, Marks> means;  // of "all" styles, the "thin" ones and the "others"
  Consistency consistency;
};

struct Results {
  Task task;
  std::vector<Exam> exams;
  std::vector<Result> models;
};

std::string to_json(const Results& results);
/// One page with the tables and the picture grids, which needs no other file.
std::string to_html(const Results& results);

}  // namespace fewfont
