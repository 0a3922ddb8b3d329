#pragma once

#include "studio/uploads/uploaded_samples.h"

namespace fewfont {

/// Lays a project's drawings over its uploads. It keeps each drawing's outline, so a stroke costs
/// the tracing of one. For one thread at a time.
class SampleMaker {
 public:
  /// Placed and spaced in one em. May have no glyphs.
  Samples samples(const Project& project, const UploadedSamples& uploaded,
                  std::span<const Face> library);

 private:
  struct Traced {
    std::shared_ptr<const Drawing> drawing;
    float pen = 0;
    Outline outline;
  };

  std::map<char32_t, Traced> traced_;
};

}  // namespace fewfont
