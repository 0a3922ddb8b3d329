#include "input/strings/escapes.h"

#include <charconv>
#include <map>
#include <optional>

#include "core/text/unicode.h"

namespace fewfont {
namespace {

/// What stands for some bytes of the text, and how many.
struct Expansion {
  std::string text;
  std::size_t size;
};

/// Only if all of them are digits.
std::optional<char32_t> number_in(std::string_view digits, int base) {
  std::uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, failure] = std::from_chars(end - digits.size(), end, value, base);
  if (failure != std::errc() || stop != end) return std::nullopt;
  return value;
}

/// The number of `count` digits after the prefix, if the text starts so.
std::optional<char32_t> number_after(std::string_view text, std::string_view prefix,
                                     std::size_t count, int base = 16) {
  if (!text.starts_with(prefix) || text.size() < prefix.size() + count) return std::nullopt;
  return number_in(text.substr(prefix.size(), count), base);
}

/// A null, or half of a surrogate pair, is no character, and gives nothing.
Expansion character(char32_t c, std::size_t size) {
  return {c != 0 && is_scalar_value(c) ? to_utf8({&c, 1}) : "", size};
}

std::optional<Expansion> utf16_at(std::string_view text, std::string_view prefix) {
  constexpr std::size_t kSize = 6;
  const std::optional<char32_t> first = number_after(text, prefix, 4);
  if (!first) return std::nullopt;
  const char32_t second = number_after(text.substr(kSize), prefix, 4).value_or(0);
  const std::optional<char32_t> pair = from_surrogates(*first, second);
  return pair ? character(*pair, 2 * kSize) : character(*first, kSize);
}

std::optional<Expansion> escape_at(std::string_view text, Escapes escapes) {
  constexpr std::size_t kLongestBraced = 10;
  if (text.starts_with(R"(\\)")) return Expansion{R"(\)", 2};
  if (const std::size_t end = text.substr(0, kLongestBraced).find('}');
      end != std::string_view::npos && end > 3) {
    if (const auto c = number_after(text, R"(\u{)", end - 3)) return character(*c, end + 1);
  }
  if (escapes == Escapes::kApple && text.starts_with(R"(\U)")) return utf16_at(text, R"(\U)");
  if (escapes == Escapes::kYaml) {
    if (const auto c = number_after(text, R"(\x)", 2)) return character(*c, 4);
    if (const auto c = number_after(text, R"(\U)", 8)) return character(*c, 10);
  }
  if (escapes == Escapes::kC) {
    const char32_t byte =
        number_after(text, R"(\x)", 2).value_or(number_after(text, R"(\)", 3, 8).value_or(0));
    if (byte != 0) return Expansion{{static_cast<char>(byte)}, 4};
  }
  return utf16_at(text, R"(\u)");
}

const std::map<std::string_view, std::string_view>& named_entities() {
  static const auto entities = [] {
    constexpr std::string_view kTable =
#include "input/strings/html_entities.inc"
        ;
    std::map<std::string_view, std::string_view> all;
    for (std::size_t start = 1; start < kTable.size(); start = kTable.find(' ', start) + 1) {
      const std::string_view entry = kTable.substr(start, kTable.find(' ', start) - start);
      all[entry.substr(0, entry.find('='))] = entry.substr(entry.find('=') + 1);
    }
    return all;
  }();
  return entities;
}

std::optional<Expansion> entity_at(std::string_view text) {
  constexpr std::size_t kLongest = 12;
  const std::size_t end = text.substr(0, kLongest).find(';');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
    const std::optional<char32_t> c = number_in(name.substr(is_hex ? 2 : 1), is_hex ? 16 : 10);
    return c ? std::optional(character(*c, end + 1)) : std::nullopt;
  }
  const auto found = named_entities().find(name);
  if (found == named_entities().end()) return std::nullopt;
  return Expansion{std::string(found->second), end + 1};
}

std::string expanded(std::string_view text, char sign, const auto& expansion_at) {
  std::string result;
  for (std::size_t next = 0; (next = text.find(sign)) != std::string_view::npos;) {
    const Expansion found = expansion_at(text.substr(next)).value_or(Expansion{{sign}, 1});
    result.append(text, 0, next).append(found.text);
    text.remove_prefix(next + found.size);
  }
  return result.append(text);
}

}  // namespace

std::string unescaped(std::string_view text, Escapes escapes) {
  return expanded(text, '\\', [&](std::string_view rest) { return escape_at(rest, escapes); });
}

std::string without_entities(std::string_view text) {
  return expanded(text, '&', entity_at);
}

}  // namespace fewfont
