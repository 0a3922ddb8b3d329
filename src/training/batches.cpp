#include "training/batches.h"

#include <ATen/Parallel.h>

namespace fewfont {

Tensor staging(at::IntArrayRef shape, at::Device device) {
  return at::empty(shape, at::TensorOptions().pinned_memory(device.is_cuda()));
}

Batch sent_to(at::Device device, Batch batch) {
  for (Tensor& tensor : batch) tensor = tensor.to(device, /*non_blocking=*/true);
  return batch;
}

BatchStream::BatchStream(std::function<Batch(Random&)> make, int seed, std::int64_t first_step,
                         at::Device device)
    : make_(std::move(make)), seed_(seed), device_(device), next_step_(first_step) {}

Batch BatchStream::next() {
  // With a GPU, two cores are left to launch its kernels, forwards and backwards.
  const int workers = device_.is_cpu() ? 1 : std::max(2, at::get_num_threads() - 2);
  while (std::ssize(ahead_) <= workers) {
    ahead_.push_back(std::async(std::launch::async, [this, step = next_step_++] {
      Random random(seed_, step);
      return make_(random);
    }));
  }
  std::future<Batch> first = std::move(ahead_.front());
  ahead_.pop_front();
  return sent_to(device_, first.get());
}

}  // namespace fewfont
