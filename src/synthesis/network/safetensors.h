#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "platform/files.h"

namespace fewfont {

inline constexpr std::uintmax_t kLargestTensorFile = 4096 * kMebibyte;

struct StoredTensor {
  std::string type;  // F16, F32 or I8
  std::vector<std::int64_t> shape;
  std::string bytes;
};

/// The contents of a safetensors file.
struct TensorFile {
  std::map<std::string, std::string> metadata;
  std::map<std::string, StoredTensor> tensors;

  /// An entry of the metadata; empty if there is none.
  std::string stated(const std::string& key) const {
    return metadata.contains(key) ? metadata.at(key) : "";
  }
};

/// Throws an Error unless there is a tensor of that name and shape.
const StoredTensor& tensor_of(const TensorFile& contents, const std::string& name,
                              std::span<const std::int64_t> shape);

/// The file has a checksum among its metadata, which reading checks and removes.
std::string to_safetensors(const TensorFile& contents);
/// `name` is for messages.
TensorFile from_safetensors(const Path& name, std::string_view bytes);
TensorFile read_safetensors(const Path& file);

/// Throws an Error unless the metadata has that `format` and `version`.
void check_format(const TensorFile& contents, const Path& name, const std::string& format,
                  const std::string& version);

}  // namespace fewfont
