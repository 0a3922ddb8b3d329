// The trainer builds with LibTorch alone, so the little JSON of the header is handled here.
#include "synthesis/network/safetensors.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <sstream>
#include <utility>

#include "core/base/error.h"
#include "core/base/json.h"

namespace fewfont {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr std::uintmax_t kLargestFile = 4096 * kMebibyte;
constexpr std::size_t kLengthBytes = 8;

void require(bool sound) {
  if (!sound) throw Error("the safetensors file is cut off or damaged");
}

class HeaderReader {
 public:
  explicit HeaderReader(std::string_view json) : rest_(json) {}

  /// Calls `read_value` with each key of an object.
  void object(const auto& read_value) {
    sequence('{', '}', [&] {
      const std::string key = string();
      require(take(':'));
      read_value(key);
    });
  }

  std::vector<std::int64_t> sizes() {
    std::vector<std::int64_t> values;
    sequence('[', ']', [&] {
      skip_blanks();
      values.push_back(digits(rest_.size(), 10));
    });
    return values;
  }

  std::string string() {
    require(take('"'));
    std::string text;
    for (char c = next(); c != '"'; c = next()) text.push_back(c == '\\' ? escaped() : c);
    return text;
  }

 private:
  void sequence(char open, char close, const auto& read_item) {
    require(take(open));
    if (take(close)) return;
    do {
      read_item();
    } while (take(','));
    require(take(close));
  }

  char escaped() {
    constexpr std::string_view kLetters = "nrtbf";
    const char c = next();
    if (c != 'u') return kLetters.find(c) == std::string::npos ? c : "\n\r\t\b\f"[kLetters.find(c)];
    const std::int64_t code = digits(4, 16);
    require(code < 0x80);
    return static_cast<char>(code);
  }

  std::int64_t digits(std::size_t most, int base) {
    std::int64_t value = -1;
    const char* end = rest_.data() + std::min(most, rest_.size());
    rest_.remove_prefix(std::from_chars(rest_.begin(), end, value, base).ptr - rest_.begin());
    require(value >= 0);
    return value;
  }

  char next() {
    require(!rest_.empty());
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  void skip_blanks() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \n\r\t"), rest_.size()));
  }

  bool take(char c) {
    skip_blanks();
    return rest_.starts_with(c) && next() == c;
  }

  std::string_view rest_;
};

StoredTensor read_tensor(HeaderReader& header, std::string_view data) {
  StoredTensor tensor;
  std::vector<std::int64_t> span;
  header.object([&](const std::string& key) {
    if (key == "dtype") {
      tensor.type = header.string();
    } else {
      (key == "shape" ? tensor.shape : span) = header.sizes();
    }
  });
  if (tensor.type != "F16" && tensor.type != "F32")
    throw Error("holds tensors other than F16 and F32");
  require(span.size() == 2 && span[0] <= span[1] && span[1] <= std::ssize(data));
  double size = tensor.type == "F16" ? 2 : 4;
  for (const std::int64_t extent : tensor.shape) size *= static_cast<double>(extent);
  require(size == static_cast<double>(span[1] - span[0]));
  tensor.bytes = data.substr(span[0], span[1] - span[0]);
  return tensor;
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
  std::ostringstream json;
  json << R"({"__metadata__":{)";
  const char* comma = "";
  for (const auto& [key, value] : contents.metadata) {
    json << std::exchange(comma, ",") << json_string(key) << ':' << json_string(value);
  }
  json << '}';
  std::string data;
  for (const auto& [name, tensor] : contents.tensors) {
    json << ',' << json_string(name) << R"(:{"dtype":")" << tensor.type << R"(","shape":[)";
    comma = "";
    for (const std::int64_t extent : tensor.shape) json << std::exchange(comma, ",") << extent;
    json << R"(],"data_offsets":[)" << data.size() << ',' << data.size() + tensor.bytes.size()
         << "]}";
    data += tensor.bytes;
  }
  std::string header = json.str() + '}';
  header.resize((header.size() + 7) / 8 * 8, ' ');
  const std::uint64_t length = header.size();
  return std::string(reinterpret_cast<const char*>(&length), kLengthBytes) + header + data;
}

TensorFile from_safetensors(std::string_view bytes) {
  if (bytes.size() <= kLengthBytes || bytes[kLengthBytes] != '{')
    throw Error("not a safetensors file");
  std::uint64_t length = 0;
  std::memcpy(&length, bytes.data(), kLengthBytes);
  require(length <= bytes.size() - kLengthBytes);
  HeaderReader header(bytes.substr(kLengthBytes, length));
  TensorFile contents;
  header.object([&](const std::string& name) {
    if (name == "__metadata__") {
      header.object([&](const std::string& key) { contents.metadata[key] = header.string(); });
    } else {
      contents.tensors[name] = read_tensor(header, bytes.substr(kLengthBytes + length));
    }
  });
  return contents;
}

TensorFile read_safetensors(const Path& file) {
  const std::string bytes = read_file(file, kLargestFile);
  try {
    return from_safetensors(bytes);
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

TensorFile read_versioned(const Path& file, const std::string& format, const std::string& version) {
  TensorFile contents = read_safetensors(file);
  if (contents.metadata["format"] != format) throw Error(file, "not a " + format);
  if (const std::string& found = contents.metadata["version"]; found != version) {
    throw Error(file, "has format version " + found + ", which needs a newer fewfont");
  }
  return contents;
}

}  // namespace fewfont
