#include "core/text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <format>

#include "core/base/error.h"

namespace fewfont {
namespace {

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::u32string decoded(std::string_view bytes, const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  if (U_SUCCESS(status) != 0) {
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
  }
  const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
  const icu::UnicodeString plain(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(),
                                 status);
  if (U_FAILURE(status) != 0 || plain.indexOf(u'\0') >= 0) {
    throw Error(std::format("the text is not {}; save it as UTF-8", encoding));
  }
  const icu::UnicodeString text = composer->normalize(plain, status);
  std::u32string characters;
  for (int i = 0; i < text.length(); i = text.moveIndex32(i, 1))
    characters.push_back(text.char32At(i));
  return characters;
}

}  // namespace

std::u32string from_utf8(std::string_view text) {
  return decoded(text, "UTF-8");
}

std::string to_utf8(std::u32string_view text) {
  icu::UnicodeString joined;
  for (const char32_t c : text) joined.append(static_cast<UChar32>(c));
  return utf8_of(joined);
}

std::string from_utf16_big_endian(std::string_view bytes) {
  return utf8_of(icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), "UTF-16BE"));
}

std::u16string to_utf16(std::string_view text) {
  return std::u16string(std::u16string_view(icu::UnicodeString::fromUTF8(text)));
}

std::u32string from_text_file(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &mark, &status);
  return decoded(bytes.substr(mark), marked != nullptr ? marked : "UTF-8");
}

bool has_ink(char32_t character) {
  const auto c = static_cast<UChar32>(character);
  const bool ignorable = u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
  return !ignorable && u_isUWhiteSpace(c) == 0 && u_charType(c) != U_CONTROL_CHAR;
}

bool is_letter(char32_t character) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_LU_MASK | U_GC_LL_MASK)) != 0;
}

bool is_combining(char32_t character) {
  return u_charType(static_cast<UChar32>(character)) == U_NON_SPACING_MARK;
}

std::string describe_character(char32_t character) {
  const std::string code = std::format("U+{:04X}", static_cast<std::uint32_t>(character));
  return has_ink(character) ? std::format("'{}' ({})", to_utf8({&character, 1}), code) : code;
}

}  // namespace fewfont
