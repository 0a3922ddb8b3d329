#pragma once

#include <deque>
#include <future>

#include "model/tensors.h"
#include "training/recipe.h"

namespace fewfont {

/// Episodes with the same numbers of samples and of targets. Fields are grouped by font.
struct Batch {
  Tensor samples;  // [2, fonts * samples, 128, 128]: the style's, then the content's
  Tensor targets;  // [2, fonts * targets, 128, 128]
  Tensor freedom;  // [fonts, 1]

  Batch to(at::Device device) const;
};

/// `pinned` memory travels to a GPU faster.
Batch make_batch(int fonts, const std::function<Episode()>& draw, bool pinned);

/// The batches of successive steps, made ahead on other threads. Each depends only on the seed and
/// its step, so a resumed run sees what an unbroken one would.
class BatchStream {
 public:
  BatchStream(const EpisodeSource& source, const Recipe& recipe, std::int64_t first_step,
              at::Device device);
  Batch next();

 private:
  Batch make(std::int64_t step) const;

  const EpisodeSource& source_;
  const Recipe& recipe_;
  at::Device device_;
  std::int64_t next_step_;
  std::deque<std::future<Batch>> ahead_;
};

}  // namespace fewfont
