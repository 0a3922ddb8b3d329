#pragma once

#include "core/base/random.h"
#include "synthesis/library/face_distance.h"
#include "synthesis/library/fitted_face.h"
#include "training/data/augmentation.h"

namespace fewfont {

/// One exercise: given the samples, draw each target's `style` from its `content`.
struct Episode {
  std::vector<FieldPair> samples;
  std::vector<FieldPair> targets;
};

struct EpisodeOptions {
  PerScript<float> script_shares = {1, 1, 1};
  float library_share = 1;  // the rest take their content from the dataset's training faces
  float augmentation = 0;
  bool always_nearest = false;
};

/// Draws episodes from the faces of one split. The content is never of the target's family.
/// Borrows the faces, and is safe to share among threads.
class EpisodeSource {
 public:
  EpisodeSource(std::span<const Face> dataset, std::span<const Face> library, Split split,
                const EpisodeOptions& options);

  bool has(Script script) const { return !targets_[script].empty(); }

  /// The script is drawn by its share, among those that the split has.
  Episode draw(Random& random, int sample_count, int target_count) const;
  Episode draw(Random& random, int sample_count, int target_count, Script script) const;

 private:
  struct Content {
    const Face* face;
    FaceDescriptor descriptor;  // of the script's probes
  };
  struct Choice {
    const Face* face = nullptr;
    float slant = 0;
  };

  const Face& draw_target(Random& random, Script script) const;
  Choice choose_content(Random& random, const Augmentation& style, const Face& target, Script shown,
                        Script wanted) const;

  EpisodeOptions options_;
  PerScript<std::u32string> probes_;
  PerScript<std::vector<const Face*>> targets_;
  PerScript<std::vector<float>> cumulative_weights_;
  PerScript<std::vector<Content>> library_;
  PerScript<std::vector<Content>> peers_;
};

}  // namespace fewfont
