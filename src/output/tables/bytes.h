#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

namespace fewfont {

/// A font table under construction. Numbers are big-endian, and may be signed.
class Bytes {
 public:
  Bytes& u8(std::int64_t value) {
    data_.push_back(static_cast<char>(value));
    return *this;
  }
  Bytes& u16(std::int64_t value) { return u8(value >> 8).u8(value); }
  Bytes& u32(std::int64_t value) { return u16(value >> 16).u16(value); }
  Bytes& u16s(std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) u16(value);
    return *this;
  }
  Bytes& append(std::string_view bytes) {
    data_ += bytes;
    return *this;
  }

  std::int64_t size() const { return std::ssize(data_); }
  const std::string& data() const { return data_; }

 private:
  std::string data_;
};

}  // namespace fewfont
