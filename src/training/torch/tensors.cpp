#include "training/torch/tensors.h"

#include <ATen/Parallel.h>
#include <ATen/Version.h>

#include "core/base/error.h"

namespace fewfont {

at::Device best_device() {
  return at::hasCUDA() ? at::kCUDA : at::kCPU;
}

OneThreadInference::OneThreadInference() {
  [[maybe_unused]] static const bool once = (at::set_num_threads(1), true);
  at::init_num_threads();
}

at::ScalarType fastest_type(at::Device device) {
  if (device.is_cuda()) return at::kBFloat16;
#if defined(__x86_64__)
  // With AVX-512 alone oneDNN emulates bfloat16, which is slower than float32.
  if (__builtin_cpu_supports("avx512bf16") && at::get_cpu_capability() == "AVX512")
    return at::kBFloat16;
#endif
  return at::kFloat;
}

StoredTensor to_stored(const Tensor& tensor, at::ScalarType type) {
  const Tensor plain = tensor.detach().to(at::kCPU, type).contiguous();
  return {type == at::kHalf ? "F16" : "F32", plain.sizes().vec(),
          std::string(static_cast<const char*>(plain.const_data_ptr()), plain.nbytes())};
}

void load_into(const Tensor& target, const TensorFile& file, const std::string& name) {
  const StoredTensor& stored = tensor_of(file, name, target.sizes());
  if (stored.type == "I8")
    throw Error("its tensor " + name + " is I8, which the trainer cannot read; use the F16 model");
  target.detach().copy_(at::from_blob(const_cast<char*>(stored.bytes.data()), stored.shape,
                                      stored.type == "F16" ? at::kHalf : at::kFloat));
}

void copy_field(const Field& field, const Tensor& target) {
  TORCH_CHECK(target.numel() == std::ssize(field.values) && target.is_contiguous());
  std::ranges::copy(field.values, target.mutable_data_ptr<float>());
}

Field to_field(const Tensor& source) {
  TORCH_CHECK(source.dim() == 2 && source.is_contiguous());
  Field field(static_cast<int>(source.size(1)), static_cast<int>(source.size(0)), 0);
  std::copy_n(source.const_data_ptr<float>(), field.values.size(), field.values.begin());
  return field;
}

}  // namespace fewfont
