#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "platform/files.h"

namespace fewfont {

struct StoredTensor {
  std::string type;  // F16 or F32
  std::vector<std::int64_t> shape;
  std::string bytes;
};

/// The contents of a safetensors file.
struct TensorFile {
  std::map<std::string, std::string> metadata;
  std::map<std::string, StoredTensor> tensors;
};

/// Throws an Error unless there is a tensor of that name and shape.
const StoredTensor& tensor_of(const TensorFile& contents, const std::string& name,
                              std::span<const std::int64_t> shape);

std::string to_safetensors(const TensorFile& contents);
TensorFile from_safetensors(std::string_view bytes);
TensorFile read_safetensors(const Path& file);

/// Reads a file whose metadata has `format` and `version`, and refuses any other.
TensorFile read_versioned(const Path& file, const std::string& format, const std::string& version);

}  // namespace fewfont
