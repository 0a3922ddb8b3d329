// Unicode and the character sets, against values from the standards.
#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

using namespace std::string_view_literals;

TEST(TextFiles, AreReadInEachMarkedEncodingAndComposed) {
  // An e, a combining acute, and a character beyond 16 bits.
  for (const std::string_view bytes :
       {"e\xCC\x81\xF0\xA0\xAE\xB7"sv,
        "\xEF\xBB\xBF"
        "e\xCC\x81\xF0\xA0\xAE\xB7"sv,
        "\xFF\xFE"
        "e\0\x01\x03\x42\xD8\xB7\xDF"sv,
        "\xFE\xFF\0e\x03\x01\xD8\x42\xDF\xB7"sv, "\xFF\xFE\0\0e\0\0\0\x01\x03\0\0\xB7\x0B\x02\0"sv,
        "\0\0\xFE\xFF\0\0\0e\0\0\x03\x01\0\x02\x0B\xB7"sv}) {
    EXPECT_EQ(from_text_file(bytes), U"é𠮷");
  }
  EXPECT_EQ(from_text_file("\xEF\xBB\xBF"), U"");
  EXPECT_EQ(from_utf8("\u1112\u1161\u11AB"), U"한");
}

TEST(TextFiles, AreRefusedDamagedOrUnmarked) {
  for (const std::string_view bytes : {"caf\xE9"sv, "a\0b\0"sv, "\xED\xA0\x80"sv,
                                       "\xFF\xFE"
                                       "a\0b"sv,
                                       "\xFF\xFE\x42\xD8"
                                       "a\0"sv,
                                       "\0\0\xFE\xFF\0\x11\0\0"sv}) {
    EXPECT_THROW(from_text_file(bytes), Error);
  }
}

TEST(FontNames, PassThroughUtf16) {
  EXPECT_EQ(to_utf16("a한𠮷"), u"a한𠮷");
  EXPECT_EQ(from_utf16_big_endian("\0a\xD5\x5C\xD8\x42\xDF\xB7"sv), "a한𠮷");
  EXPECT_EQ(from_utf16_big_endian("\xD8\x42\0a"sv), "\uFFFDa");
}

TEST(Characters, HaveTheirProperties) {
  for (const char32_t c : U"\t \u0085\u00A0\u00AD\u200D\u2028\u3000\u3164\uFE0F\uFEFF"sv)
    EXPECT_FALSE(has_ink(c)) << describe_character(c);
  for (const char32_t c : U"a.\u0301한永\uE000😀"sv)
    EXPECT_TRUE(has_ink(c)) << describe_character(c);
  for (const char32_t c : U"باܒߊᠠ𞤀"sv) EXPECT_TRUE(joins_neighbours(c)) << describe_character(c);
  for (const char32_t c : U"aא١،ހ한"sv) EXPECT_FALSE(joins_neighbours(c)) << describe_character(c);
  EXPECT_EQ(decomposed(U'ệ'), U"e\u0323\u0302");
  EXPECT_EQ(decomposed(U'ᾂ').size(), 4);
  EXPECT_EQ(decomposed(U'ﬁ'), U"ﬁ");
  EXPECT_EQ(combining_class(U'\u0327'), 202);
}

TEST(CharacterSets, AreThoseOfTheNationalStandards) {
  const std::u32string korean = charset("hangul-2350");
  EXPECT_EQ(korean.size(), 2350);
  EXPECT_TRUE(korean.starts_with(U"가각간갇") && korean.ends_with(U"힝"));
  EXPECT_EQ(korean.find(U'똠'), std::u32string::npos);
  const std::u32string chinese = charset("gb2312");
  EXPECT_EQ(chinese.size(), 6763);
  EXPECT_TRUE(chinese.starts_with(U"一丁七") && chinese.ends_with(U"龠"));
  EXPECT_EQ(chinese.find(U'國'), std::u32string::npos);
}

}  // namespace
}  // namespace fewfont
