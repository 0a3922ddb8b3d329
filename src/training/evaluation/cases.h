#pragma once

#include "core/font/face.h"

namespace fewfont {

inline constexpr std::array<std::string_view, 4> kTaskNames = {"capitals", "latin", "hangul",
                                                               "han"};

struct EvaluationTask {
  std::string name = "capitals";
  Split split = Split::kValidation;
  int sample_count = 4;
  std::u32string samples;  // the same for every font; if empty, each font's are random
  std::u32string targets;  // if empty, those of the task's name
  std::size_t most_fonts = SIZE_MAX;
};

/// One font: given the samples, draw the targets.
struct EvaluationCase {
  const Face* face;
  std::vector<Glyph> samples;
  std::u32string targets;
  bool thin;
};

/// At most two fonts of a family, in a fixed random order. The targets are the capitals, the
/// letters and digits, 200 syllables outside the base syllables, or 200 ideographs; never a sample.
std::vector<EvaluationCase> evaluation_cases(std::span<const Face> dataset,
                                             const EvaluationTask& task);

}  // namespace fewfont
