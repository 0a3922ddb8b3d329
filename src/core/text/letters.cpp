#include "core/text/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/text/script.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

/// The first and last letters of the scripts whose letters join, by Unicode's ArabicShaping.txt.
constexpr auto kJoiningScripts = std::to_array<std::pair<char32_t, char32_t>>({
    {0x620, 0x77F},      // Arabic and Syriac
    {0x7CA, 0x7EA},      // N'Ko
    {0x840, 0x8C8},      // Mandaic, and more Arabic and Syriac
    {0x1807, 0x18AA},    // Mongolian
    {0xA840, 0xA872},    // Phags-pa
    {0x10AC0, 0x10AEF},  // Manichaean
    {0x10B80, 0x10BAF},  // Psalter Pahlavi
    {0x10D00, 0x10D23},  // Hanifi Rohingya
    {0x10EC2, 0x10EC7},  // more Arabic
    {0x10F30, 0x10FCB},  // Sogdian, Old Uyghur and Chorasmian
    {0x1E900, 0x1E943},  // Adlam
});

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

}  // namespace

Kind kind_of(char32_t character) {
  const int category = properties_of(character).category;
  if (script_of(character) != kLatin)
    return category == UTF8PROC_CATEGORY_LO ? Kind::kSquare : Kind::kSign;
  if (category == UTF8PROC_CATEGORY_LU) return Kind::kCapital;
  if (category == UTF8PROC_CATEGORY_LL) return Kind::kSmall;
  return character >= '0' && character <= '9' ? Kind::kDigit : Kind::kSign;
}

int combining_class(char32_t character) {
  return properties_of(character).combining_class;
}

std::u32string decomposed(char32_t character) {
  std::array<utf8proc_int32_t, 4> parts{};  // no canonical decomposition is longer
  const utf8proc_ssize_t count =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                              std::ssize(parts), UTF8PROC_DECOMPOSE, nullptr);
  if (count < 1 || count > std::ssize(parts)) return {character};
  return {parts.begin(), parts.begin() + count};
}

std::u32string with_bare_letters(std::u32string_view characters) {
  std::u32string all(characters);
  for (const char32_t c : characters) {
    if (is_letter(c)) all += decomposed(c).front();
  }
  return all;
}

bool joins_neighbours(char32_t character) {
  const int category = properties_of(character).category;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
         std::ranges::any_of(kJoiningScripts, [&](const auto& range) {
           return character >= range.first && character <= range.second;
         });
}

}  // namespace fewfont
