#pragma once

#include <deque>
#include <future>

#include "core/base/random.h"
#include "training/torch/tensors.h"

namespace fewfont {

/// The examples of one step, laid out as their course likes.
using Batch = std::vector<Tensor>;

/// Uninitialised float32 on the CPU, in memory that travels fast to `device`.
Tensor staging(at::IntArrayRef shape, at::Device device);

Batch sent_to(at::Device device, Batch batch);

/// The batches of successive steps, made ahead on other threads. Each depends only on the seed and
/// its step, so a resumed run sees what an unbroken one would.
class BatchStream {
 public:
  BatchStream(std::function<Batch(Random&)> make, int seed, std::int64_t first_step,
              at::Device device);
  Batch next();

 private:
  std::function<Batch(Random&)> make_;
  int seed_;
  at::Device device_;
  std::int64_t next_step_;
  std::deque<std::future<Batch>> ahead_;
};

}  // namespace fewfont
