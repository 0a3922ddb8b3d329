#pragma once

#include "evaluation/exams.h"
#include "model/judge.h"

namespace fewfont {

enum Measure : std::uint8_t {
  kSsim,
  kMse,
  kPsnr,
  kIou,
  kTopology,
  kWeightError,
  kBlank,
  kLegible,
  kTruthLegible
};
inline constexpr std::array<std::string_view, 9> kMeasureNames = {
    "ssim",  "mse",        "psnr",
    "iou",   "topology",   "weight_error",
    "blank", "legibility", "legibility_of_truth"};

/// NaN where a measure does not apply, as legibility does not to Han.
using Marks = std::array<float, kMeasureNames.size()>;

/// Of the values that are numbers.
Marks mean_of(std::span<const Marks> marks);

/// What one method made of one exam.
struct Answer {
  std::vector<Outline> outlines;  // one for each target, in the face's units
  std::vector<Marks> marks;
};

/// Compares each outline with the true glyph at 256 by 256 pixels, in the true font's frame.
Answer mark(const Exam& exam, std::vector<Outline> outlines, const Task& task,
            const Reader& reader);

}  // namespace fewfont
