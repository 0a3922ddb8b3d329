#include "training/torch/optimiser.h"

#include <c10/core/GradMode.h>

#include <ATen/CPUGeneratorImpl.h>

#include "core/base/error.h"

namespace fewfont {
namespace {

constexpr double kMomentum = 0.95;
constexpr std::int64_t kAlignment = 64;  // elements; GPU kernels want aligned weights

std::pair<std::int64_t, std::int64_t> matrix_shape(const Tensor& weight) {
  return {weight.size(0), weight.numel() / weight.size(0)};
}

/// Brings the singular values of each matrix near 1 by a quintic Newton-Schulz iteration.
Tensor orthogonalised(const Tensor& matrices, at::ScalarType type) {
  const bool tall = matrices.size(1) > matrices.size(2);
  Tensor x = (matrices / (at::linalg_vector_norm(matrices, 2, {{1, 2}}, true) + 1e-12)).to(type);
  if (tall) x = x.mT();
  for (int i = 0; i < 5; ++i) {
    const Tensor gram = at::bmm(x, x.mT());
    x = at::baddbmm(x, at::baddbmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
  }
  return tall ? x.mT() : x;
}

}  // namespace

Tensor Optimiser::Slot::in(const Tensor& vector) const {
  return vector.narrow(0, start, entry->value.numel()).view(entry->value.sizes());
}

Optimiser::Optimiser(Weights& weights, at::Device device, int seed, const OptimiserRules& rules)
    : rules_(rules), name_(weights.entries().front().name) {
  name_.resize(name_.find('.') + 1);
  for (Weights::Entry& entry : weights.entries()) {
    entry.is_matrix &= rules.muon;
    slots_.push_back({&entry, 0});
  }
  std::ranges::stable_sort(slots_, {}, [](const Slot& slot) {
    const Tensor& value = slot.entry->value;
    // Without padding, the sizes that would misalign what follows them must come last.
    return std::tuple(!slot.entry->is_matrix, value.numel() % kAlignment != 0,
                      value.numel() % 8 != 0, matrix_shape(value));
  });
  std::int64_t size = 0;
  for (Slot& slot : slots_) {
    slot.start = size;
    size += slot.entry->value.numel();
    if (!slot.entry->is_matrix) continue;
    const auto [rows, columns] = matrix_shape(slot.entry->value);
    if (groups_.empty() || groups_.back().rows != rows || groups_.back().columns != columns) {
      groups_.push_back({slot.start, 0, rows, columns});
    }
    ++groups_.back().count;
    matrix_size_ = size;
  }
  master_ = at::randn({size}, at::make_generator<at::CPUGeneratorImpl>(seed));
  for (const Slot& slot : slots_) slot.in(master_).mul_(slot.entry->spread);
  master_ = master_.to(device);
  working_ = master_.to(fastest_type(device), /*non_blocking=*/false, /*copy=*/true);
  average_ = master_.clone();
  momentum_ = at::zeros_like(master_);
  variance_ = at::zeros({size - matrix_size_}, master_.options());
  for (const Slot& slot : slots_) slot.entry->value = slot.in(working_).detach().requires_grad_();
}

Tensor Optimiser::gradient_of(const Tensor& loss) {
  std::vector<Tensor> own;
  for (const Slot& slot : slots_) own.push_back(slot.entry->value);
  loss.backward({}, false, false, own);
  const c10::NoGradGuard no_gradients;
  std::vector<Tensor> parts;
  parts.reserve(slots_.size());
  for (const Slot& slot : slots_) {
    parts.push_back(slot.entry->value.grad().reshape(-1));
    slot.entry->value.mutable_grad().reset();
  }
  // Clipping on the device spares a wait for the GPU.
  Tensor gradient = at::cat(parts).to(at::kFloat).nan_to_num_(0, 0, 0);
  return gradient.mul_((rules_.largest_gradient / (gradient.norm() + 1e-12)).clamp_max(1));
}

void Optimiser::minimise(const Tensor& loss, std::int64_t step, double learning_rate) {
  const Tensor gradient = gradient_of(loss);
  const c10::NoGradGuard no_gradients;
  const auto matrices = [&](const Tensor& vector) { return vector.slice(0, 0, matrix_size_); };
  const auto others = [&](const Tensor& vector) { return vector.slice(0, matrix_size_); };
  const auto steps = static_cast<double>(step + 1);

  matrices(master_).mul_(1 - learning_rate * rules_.weight_decay);
  matrices(momentum_).lerp_(matrices(gradient), 1 - kMomentum);
  const Tensor ahead = at::lerp(matrices(gradient), matrices(momentum_), kMomentum);
  for (const Group& group : groups_) {
    const auto part = [&](const Tensor& vector) {
      return vector.narrow(0, group.start, group.count * group.rows * group.columns)
          .view({group.count, group.rows, group.columns});
    };
    // This gives the update the size of a typical Adam step, so that one rate serves both.
    const double size = 0.2 * std::sqrt(std::max(group.rows, group.columns));
    part(master_).sub_(orthogonalised(part(ahead), working_.scalar_type()), learning_rate * size);
  }

  others(momentum_).lerp_(others(gradient), 1 - rules_.momentum);
  variance_.lerp_(others(gradient).square(), 1 - rules_.variance);
  const Tensor spread = (variance_ / (1 - std::pow(rules_.variance, steps))).sqrt_().add_(1e-10);
  others(master_).addcdiv_(others(momentum_), spread,
                           -learning_rate / (1 - std::pow(rules_.momentum, steps)));

  average_.lerp_(master_, 1 / std::min(1 + steps / 20, rules_.longest_average));
  working_.copy_(master_);
}

void Optimiser::with_average(const std::function<void()>& work) {
  working_.copy_(average_);
  work();
  working_.copy_(master_);
}

std::map<std::string, StoredTensor> Optimiser::average() const {
  const Tensor local = average_.cpu();
  std::map<std::string, StoredTensor> tensors;
  for (const Slot& slot : slots_) tensors[slot.entry->name] = to_stored(slot.in(local), at::kHalf);
  return tensors;
}

void Optimiser::start_from(const TensorFile& model, const Path& file) {
  try {
    for (const Slot& slot : slots_) {
      const std::string& name = slot.entry->name;
      if (model.tensors.contains(name) || name.starts_with(name_))
        load_into(slot.in(master_), model, name);
    }
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
  average_.copy_(master_);
  working_.copy_(master_);
}

std::map<std::string, Tensor> Optimiser::vectors() const {
  return {{name_ + "weights", master_},
          {name_ + "average", average_},
          {name_ + "momentum", momentum_},
          {name_ + "variance", variance_}};
}

std::map<std::string, StoredTensor> Optimiser::state() const {
  std::map<std::string, StoredTensor> tensors;
  for (const auto& [name, vector] : vectors()) tensors[name] = to_stored(vector, at::kFloat);
  return tensors;
}

void Optimiser::restore(const TensorFile& checkpoint) {
  for (const auto& [name, vector] : vectors()) load_into(vector, checkpoint, name);
  working_.copy_(master_);
}

}  // namespace fewfont
