#pragma once

#include <ATen/ATen.h>

#include "geometry/field.h"
#include "model/safetensors.h"

namespace fewfont {

using at::Tensor;

/// bfloat16 where the CPU has instructions for it and oneDNN may use them, float32 elsewhere.
at::ScalarType fastest_cpu_type();

/// `type` is kHalf or kFloat.
StoredTensor to_stored(const Tensor& tensor, at::ScalarType type);

/// Copies the tensor of that name into `target`. Throws an Error unless it has the same shape.
void load_into(const Tensor& target, const TensorFile& file, const std::string& name);

/// `target` and `source` are contiguous float32 tensors on the CPU, of the field's size.
void copy_field(const Field& field, const Tensor& target);
Field to_field(const Tensor& source);

}  // namespace fewfont
