#include "core/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <format>
#include <memory>

#include "core/base/error.h"

namespace fewfont {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xFFFD;

/// An encoding whose code units have several bytes.
struct WideEncoding {
  std::string_view name, byte_order_mark;
  bool is_big_endian;
};
/// UTF-32LE's mark begins with UTF-16LE's, so it comes first.
constexpr auto kWideEncodings = std::to_array<WideEncoding>({{"UTF-32LE", "\xFF\xFE\0\0"sv, false},
                                                             {"UTF-32BE", "\0\0\xFE\xFF"sv, true},
                                                             {"UTF-16LE", "\xFF\xFE"sv, false},
                                                             {"UTF-16BE", "\xFE\xFF"sv, true}});

[[noreturn]] void refuse(std::string_view encoding) {
  throw Error(std::format("the text is not {}", encoding));
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// A byte that is not UTF-8 gives U+FFFD.
std::u32string code_points(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &c);
    characters.push_back(size > 0 ? c : kReplacement);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return characters;
}

/// Joins surrogate pairs. Half of one stays as it is, and a last unit that is cut off is dropped.
std::u32string code_points(std::string_view bytes, const WideEncoding& encoding) {
  const std::size_t width = encoding.byte_order_mark.size();
  std::u32string characters;
  for (; bytes.size() >= width; bytes.remove_prefix(width)) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8U | bytes_of(bytes)[encoding.is_big_endian ? i : width - 1 - i];
    if (const auto pair = from_surrogates(characters.empty() ? 0 : characters.back(), unit)) {
      characters.back() = *pair;
    } else {
      characters.push_back(unit);
    }
  }
  return characters;
}

/// UTF-8 without a mark, if the text has a byte-order mark; else the bytes as they are.
std::string by_byte_order_mark(std::string_view bytes) {
  for (const WideEncoding& encoding : kWideEncodings) {
    const std::size_t width = encoding.byte_order_mark.size();
    if (!bytes.starts_with(encoding.byte_order_mark)) continue;
    const std::u32string text = code_points(bytes.substr(width), encoding);
    const auto is_text = [](char32_t c) { return c != 0 && is_scalar_value(c); };
    if (bytes.size() % width != 0 || !std::ranges::all_of(text, is_text)) refuse(encoding.name);
    return to_utf8(text);
  }
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
  return std::string(bytes.substr(bytes.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0));
}

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

}  // namespace

std::u32string from_utf8(std::string_view text) {
  if (text.empty()) return {};
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(text), std::ssize(text), &composed,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
  // UTF-16 without its mark would pass as UTF-8 with many nulls.
  if (size < 0 || text.contains('\0')) refuse("UTF-8");
  return code_points({reinterpret_cast<const char*>(composed), static_cast<std::size_t>(size)});
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t c : text) {
    std::array<utf8proc_uint8_t, 4> units{};
    const utf8proc_ssize_t count = utf8proc_encode_char(
        static_cast<utf8proc_int32_t>(is_scalar_value(c) ? c : kReplacement), units.data());
    bytes.append(units.begin(), units.begin() + count);
  }
  return bytes;
}

std::string from_utf16_big_endian(std::string_view bytes) {
  return to_utf8(code_points(bytes, kWideEncodings.back()));
}

std::u16string to_utf16(std::string_view text) {
  std::u16string units;
  for (const char32_t c : code_points(text)) {
    if (c > 0xFFFF) units.push_back(0xD800 + ((c - 0x10000) >> 10U));
    units.push_back(static_cast<char16_t>(c > 0xFFFF ? 0xDC00 + (c & 0x3FFU) : c));
  }
  return units;
}

std::u32string from_text_file(std::string_view bytes) {
  return from_utf8(by_byte_order_mark(bytes));
}

bool is_text_file(std::string_view bytes) try {
  from_text_file(bytes);
  return true;
} catch (const Error&) {
  return false;
}

std::vector<std::string> lines_of_text_file(std::string_view bytes) {
  std::vector<std::string> lines(1);
  char before = 0;
  for (const char c : by_byte_order_mark(bytes)) {
    if (c == '\0') refuse("UTF-8");
    if (c == '\r' || (c == '\n' && before != '\r')) lines.emplace_back();
    if (c != '\r' && c != '\n') lines.back() += c;
    before = c;
  }
  return lines;
}

bool has_ink(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable == 0 &&
         category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZS &&
         category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

bool is_letter(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL;
}

char32_t to_capital(char32_t character) {
  return utf8proc_toupper(static_cast<utf8proc_int32_t>(character));
}

char32_t to_small(char32_t character) {
  return utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
}

bool is_combining(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_MN;
}

std::string describe_character(char32_t character) {
  const std::string code = std::format("U+{:04X}", static_cast<std::uint32_t>(character));
  return has_ink(character) ? std::format("'{}' ({})", to_utf8({&character, 1}), code) : code;
}

std::string describe_characters(std::u32string_view characters) {
  std::string named;
  for (const char32_t c : characters.substr(0, kMostDescribed))
    named += (named.empty() ? "" : ", ") + describe_character(c);
  if (characters.size() > kMostDescribed)
    named += std::format(" and {} more", characters.size() - kMostDescribed);
  return named;
}

}  // namespace fewfont
