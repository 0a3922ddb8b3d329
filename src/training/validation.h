#pragma once

#include "training/learner.h"

namespace fewfont {

/// The same episodes of the validation fonts every time, with eight samples and library content.
class Validation {
 public:
  static constexpr std::string_view kColumns =
      "script\tcontent\taligned\tmoved\tpainted\tpainted_freely\tstroke_error";

  struct Report {
    /// One for each script: the intersection over union with the truth at each stage, and the
    /// relative error of the painted strokes' width.
    std::vector<std::string> rows;
    /// A PGM picture. Each font has a row for each stage, in the order of `Learner::Stages`.
    std::string sheet;
  };

  Validation(std::span<const Face> dataset, std::span<const Face> library, int fonts_per_script,
             at::Device device);

  Report run(const Learner& learner) const;

 private:
  std::vector<std::pair<Script, Batch>> batches_;
};

}  // namespace fewfont
