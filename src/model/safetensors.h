#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.h"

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

std::string to_safetensors(const TensorFile& contents);
TensorFile read_safetensors(const Path& file);

/// Reads a file whose metadata has `format` and `version`, and refuses any other.
TensorFile read_versioned(const Path& file, const std::string& format, const std::string& version);

}  // namespace fewfont
