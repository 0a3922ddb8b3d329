#pragma once

#include "training/evaluation/cases.h"
#include "training/evaluation/image_metrics.h"

namespace fewfont {

enum Metric : std::uint8_t {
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
inline constexpr std::array<std::string_view, 9> kMetricNames = {
    "ssim",  "mse",        "psnr",
    "iou",   "topology",   "weight_error",
    "blank", "legibility", "legibility_of_truth"};

/// NaN where a measure does not apply, as legibility does not to Han.
using Metrics = std::array<float, kMetricNames.size()>;

/// Of the values that are numbers.
Metrics mean_of(std::span<const Metrics> metrics);

/// What one model made of one case.
struct ScoredGlyphs {
  std::vector<Outline> outlines;  // one for each target, in the face's units
  std::vector<Metrics> metrics;
};

/// Compares each outline with the true glyph at 256 by 256 pixels, in the true font's frame.
ScoredGlyphs score(const EvaluationCase& test_case, std::vector<Outline> outlines,
                   const EvaluationTask& task, const GlyphClassifier& reader);

}  // namespace fewfont
