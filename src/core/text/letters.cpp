#include "core/text/letters.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "core/text/script.h"

namespace fewfont {

Kind kind_of(char32_t character) {
  const auto type = u_charType(static_cast<UChar32>(character));
  if (script_of(character) != kLatin) return type == U_OTHER_LETTER ? Kind::kSquare : Kind::kSign;
  if (type == U_UPPERCASE_LETTER) return Kind::kCapital;
  if (type == U_LOWERCASE_LETTER) return Kind::kSmall;
  return character >= '0' && character <= '9' ? Kind::kDigit : Kind::kSign;
}

int combining_class(char32_t character) {
  return u_getCombiningClass(static_cast<UChar32>(character));
}

std::u32string decomposed(char32_t character) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* splitter = icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  if (splitter == nullptr ||
      splitter->getDecomposition(static_cast<UChar32>(character), parts) == 0)
    return {character};
  std::u32string characters;
  for (int i = 0; i < parts.length(); i = parts.moveIndex32(i, 1))
    characters.push_back(parts.char32At(i));
  return characters;
}

}  // namespace fewfont
