#include "synthesis/network/safetensors.h"

#include <bit>
#include <cstring>
#include <format>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/random.h"

namespace fewfont {
namespace {

using nlohmann::json;
using Metadata = std::map<std::string, std::string>;

static_assert(std::endian::native == std::endian::little);
constexpr std::size_t kLengthBytes = 8;
constexpr const char* kMetadata = "__metadata__";
constexpr const char* kChecksum = "checksum";
constexpr const char* kDamaged = "the safetensors file is cut off or damaged";

void require(bool sound) {
  if (!sound) throw Error(kDamaged);
}

std::vector<std::int64_t> read_sizes(const json& list) {
  require(list.is_array() && std::ranges::all_of(list, [](const json& size) {
            return size.is_number_unsigned() && size.get<std::int64_t>() >= 0;
          }));
  return list;
}

StoredTensor read_tensor(const json& entry, std::string_view data) {
  StoredTensor tensor{entry.at("dtype"), read_sizes(entry.at("shape")), {}};
  const int bytes_each = tensor.type == "F32" ? 4 : tensor.type == "F16" ? 2 : 1;
  if (bytes_each == 1 && tensor.type != "I8")
    throw Error("holds tensors other than F16, F32 and I8");
  const std::vector<std::int64_t> span = read_sizes(entry.at("data_offsets"));
  require(span.size() == 2 && span[0] <= span[1] && span[1] <= std::ssize(data));
  double size = bytes_each;
  for (const std::int64_t extent : tensor.shape) size *= static_cast<double>(extent);
  require(size == static_cast<double>(span[1] - span[0]));
  tensor.bytes = data.substr(span[0], span[1] - span[0]);
  return tensor;
}

/// Of the metadata and the tensors, wherever in the file they lie.
std::string checksum_of(const Metadata& metadata, const TensorFile& contents) {
  std::string sums;
  for (const auto& [key, text] : metadata) sums += std::format("{} {}\n", key, stable_hash(text));
  for (const auto& [name, tensor] : contents.tensors)
    sums += std::format("{} {}\n", name, stable_hash(tensor.bytes));
  return std::format("{:016x}", stable_hash(sums));
}

}  // namespace

const StoredTensor& tensor_of(const TensorFile& contents, const std::string& name,
                              std::span<const std::int64_t> shape) {
  const auto found = contents.tensors.find(name);
  if (found == contents.tensors.end() || !std::ranges::equal(found->second.shape, shape))
    throw Error("its tensor " + name + " is missing or does not fit the network");
  return found->second;
}

std::string to_safetensors(const TensorFile& contents) {
  // Bytes that are not UTF-8 cannot be stored, so they go before the checksum is taken.
  const auto text_of = [](const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
  };
  Metadata metadata = json::parse(text_of(contents.metadata));
  metadata.emplace(kChecksum, checksum_of(metadata, contents));
  json entries = {{kMetadata, metadata}};
  std::string data;
  for (const auto& [name, tensor] : contents.tensors) {
    entries[name] = {{"dtype", tensor.type},
                     {"shape", tensor.shape},
                     {"data_offsets", {data.size(), data.size() + tensor.bytes.size()}}};
    data += tensor.bytes;
  }
  std::string header = text_of(entries);
  header.resize((header.size() + 7) / 8 * 8, ' ');
  const std::uint64_t length = header.size();
  return std::string(reinterpret_cast<const char*>(&length), kLengthBytes) + header + data;
}

TensorFile from_safetensors(const Path& name, std::string_view bytes) try {
  if (bytes.size() <= kLengthBytes || bytes[kLengthBytes] != '{')
    throw Error("not a safetensors file");
  std::uint64_t length = 0;
  std::memcpy(&length, bytes.data(), kLengthBytes);
  require(length <= bytes.size() - kLengthBytes);
  const json header = json::parse(bytes.substr(kLengthBytes, length));
  TensorFile contents;
  for (const auto& entry : header.items()) {
    if (entry.key() == kMetadata) {
      entry.value().get_to(contents.metadata);
    } else {
      contents.tensors[entry.key()] =
          read_tensor(entry.value(), bytes.substr(kLengthBytes + length));
    }
  }
  // The first release wrote none.
  if (const auto checksum = contents.metadata.extract(kChecksum);
      checksum && checksum.mapped() != checksum_of(contents.metadata, contents))
    throw Error("the file is damaged: its checksum does not match its contents");
  return contents;
} catch (const json::exception&) {
  throw Error(name, kDamaged);
} catch (const Error& error) {
  throw Error(name, error.what());
}

TensorFile read_safetensors(const Path& file) {
  return from_safetensors(file, read_file(file, kLargestTensorFile));
}

void check_format(const TensorFile& contents, const Path& name, const std::string& format,
                  const std::string& version) {
  if (contents.stated("format") != format) throw Error(name, "not a " + format);
  if (const std::string found = contents.stated("version"); found != version)
    throw Error(name, "has format version " + found + ", which needs a newer fewfont");
}

}  // namespace fewfont
