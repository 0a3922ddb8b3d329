#include "training/batches.h"

#include "base/parallel.h"

namespace fewfont {
namespace {

constexpr std::array kSampleCounts = {1, 2, 4, 4, 4, 8, 8, 8, 8, 8, 8, 16};

void place(std::span<const FieldPair> pairs, int font, int fonts, bool pinned, Tensor& fields) {
  const std::int64_t count = std::ssize(pairs);
  if (font == 0) {
    fields = at::empty({2, fonts * count, kFrameSize, kFrameSize},
                       at::TensorOptions().pinned_memory(pinned));
  }
  for (std::int64_t i = 0; i < count; ++i) {
    copy_field(pairs[i].style, fields[0][font * count + i]);
    copy_field(pairs[i].content, fields[1][font * count + i]);
  }
}

}  // namespace

Batch Batch::to(at::Device device) const {
  const auto sent = [&](const Tensor& tensor) {
    return tensor.to(device, at::kFloat, /*non_blocking=*/true);
  };
  return {sent(samples), sent(targets), sent(freedom)};
}

Batch make_batch(int fonts, const std::function<Episode()>& draw, bool pinned) {
  Batch batch;
  batch.freedom = at::empty({fonts, 1}, at::TensorOptions().pinned_memory(pinned)).zero_();
  for (int font = 0; font < fonts; ++font) {
    const Episode episode = draw();
    place(episode.samples, font, fonts, pinned, batch.samples);
    place(episode.targets, font, fonts, pinned, batch.targets);
  }
  return batch;
}

BatchStream::BatchStream(const EpisodeSource& source, const Recipe& recipe, std::int64_t first_step,
                         at::Device device)
    : source_(source), recipe_(recipe), device_(device), next_step_(first_step) {}

Batch BatchStream::next() {
  // With a GPU, two cores are left to launch its kernels, forwards and backwards.
  const int workers = device_.is_cpu() ? 1 : std::max(1, core_count() - 2);
  while (std::ssize(ahead_) <= workers) {
    ahead_.push_back(std::async(std::launch::async, &BatchStream::make, this, next_step_++));
  }
  std::future<Batch> first = std::move(ahead_.front());
  ahead_.pop_front();
  return first.get().to(device_);
}

Batch BatchStream::make(std::int64_t step) const {
  Random random(recipe_.seed, step);
  const int samples = random.pick(kSampleCounts);
  Batch batch = make_batch(
      recipe_.fonts_per_step,
      [&] { return source_.draw(random, samples, recipe_.targets_per_font); }, device_.is_cuda());
  for (float& freedom :
       std::span(batch.freedom.mutable_data_ptr<float>(), recipe_.fonts_per_step)) {
    freedom = std::clamp(random.between(-0.7F, 1.25F), 0.0F, 1.0F);
  }
  return batch;
}

}  // namespace fewfont
