#pragma once

#include <ATen/ATen.h>
#include <c10/core/InferenceMode.h>

#include "core/geometry/field.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {

using at::Tensor;

/// A GPU if LibTorch has one.
at::Device best_device();

/// bfloat16 on a GPU, and where the CPU has instructions for it that oneDNN may use; else float32.
at::ScalarType fastest_type(at::Device device);

/// Runs networks on the calling thread alone while it lives. Whole batches on separate threads
/// scale better than threads within each small operation.
struct OneThreadInference {
  OneThreadInference();
  c10::InferenceMode mode;
};

/// `type` is kHalf or kFloat.
StoredTensor to_stored(const Tensor& tensor, at::ScalarType type);

/// Copies the tensor of that name into `target`. Throws an Error if it is I8 or of another shape.
void load_into(const Tensor& target, const TensorFile& file, const std::string& name);

/// `target` and `source` are contiguous float32 tensors on the CPU, of the field's size.
void copy_field(const Field& field, const Tensor& target);
Field to_field(const Tensor& source);

}  // namespace fewfont
