// Files of strings as programs store them, and characters in them that cannot be made.
#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "input/strings/strings_file.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Those that are not ASCII.
std::string found_in(const Path& file, std::string_view bytes) {
  std::u32string characters = characters_in_strings(file, bytes);
  std::erase_if(characters, [](char32_t c) { return c < 0x80; });
  return to_utf8(characters);
}

std::string with_crlf_and_mark(std::string_view text) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
  return saved;
}

std::string in_utf16(std::string_view text) {
  std::string saved = "\xFF\xFE";
  for (const char16_t unit : to_utf16(text))
    saved += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  return saved;
}

struct Stored {
  const char* file;
  const char* text;
  const char* shown;
};

constexpr auto kStored = std::to_array<Stored>({
    {"a.json", R"({"a": "\uac8c\u0119 \ud83d\ude00", "b": ["e\u0301"]})", "게ę😀é"},
    {"a.json", R"({"a": "\\u0119 \ud83d \u0000 \u12"})", ""},
    {"A.JSON", "{/* 註 */ \"a\": \"x://é \\\" // ł\", // ж\n 'b': '//ő',}", "éłő"},
    {"a.arb", R"({"a": "\u0026hellip; &#x17A; &Omega;&nosuch;&#99999999;"})", "…źΩ"},
    {"a.strings", "/* ж */\n\"a\" = \"\\U00e9 \\UD83D\\UDE00 \\u{142}\";\n", "é😀ł"},
    {"a.properties", "# ж\n! ф\na=\\uAC8C\\\n#é\n", "게é"},
    {"a.xml", R"(<r><!-- ж --><s>&#378;&amp;#233; \u2026<![CDATA[ł]]></s></r>)", "źé…ł"},
    {"a.xlf", R"(<?xml version="1.0" encoding="UTF-16"?><target>&#x119;ł</target>)", "ęł"},
    {"a.yml", "# ж\na: \"\\xE9\\uAC8C\\U0001F600\"\nb: |\n  # ł\n", "é게😀ł"},
    {"a.csv", "id,pl\na,\"\\u0119, \"\"ł\"\"\"\n", "ęł"},
    {"a.po",
     "# ж\nmsgid \"\"\nmsgstr \"\"\n\"Last-Translator: ф\\n\"\n\"Content-Type: text/plain; "
     "charset=UTF-8\\n\"\n\n"
     "msgid \"…\"\nmsgstr \"\\303\\251 ł\"\n\n#~ msgstr \"ю\"\n",
     "…éł"},
    {"a.txt", R"(\uac8c &#378; # ł)", "ł"},
    {"no-suffix", R"(\uac8c ł)", "ł"},
});

TEST(Strings, GiveWhatTheirProgramWouldShowHoweverTheyAreSaved) {
  for (const auto& [file, text, shown] : kStored) {
    EXPECT_EQ(found_in(file, text), shown) << text;
    EXPECT_EQ(found_in(file, with_crlf_and_mark(text)), shown) << text;
    EXPECT_EQ(found_in(file, in_utf16(text)), shown) << text;
  }
}

TEST(Strings, AreReadInTheEncodingThatTheirFormatStates) {
  EXPECT_EQ(found_in("a.properties", "a=caf\xE9"), "é");
  EXPECT_EQ(found_in("a.xml", "<?xml version='1.0' encoding='KOI8-R'?><s>\xD6</s>"), "ж");
  const std::string header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=EUC-KR\\n\"\n";
  EXPECT_EQ(found_in("a.po", header + "msgid \"a\"\nmsgstr \"\xB0\xA1\"\n"), "가");
  EXPECT_THAT([&] { found_in("a.po", header + "\xB0"); },
              ThrowsMessage<Error>(HasSubstr("is not EUC-KR")));
  EXPECT_THAT([] { found_in("a.json", "\"caf\xE9\""); },
              ThrowsMessage<Error>(HasSubstr("save it as UTF-8")));
}

/// With a header, one string with two plural forms, and one with a format that depends on the
/// system.
std::string catalogue(bool is_big_endian) {
  const std::string header = "Last-Translator: \xC6\nContent-Type: text/plain; charset=KOI8-R\n";
  constexpr std::uint32_t kTexts = 104;
  const std::uint32_t end = kTexts + header.size();
  std::string bytes;
  for (const std::uint32_t number :
       std::initializer_list<std::uint32_t>{0x950412DE,
                                            1,
                                            2,
                                            48,
                                            64,
                                            0,
                                            0,
                                            0,
                                            0,
                                            1,
                                            80,
                                            80,  // the counts, and where the tables are
                                            0,
                                            kTexts,
                                            1,
                                            kTexts,  // originals
                                            end - kTexts,
                                            kTexts,
                                            3,
                                            end,  // translations
                                            84,
                                            end + 3,
                                            1,
                                            0,
                                            1,
                                            0xFFFFFFFF}) {
    for (unsigned i = 0; i < 4; ++i)
      bytes += static_cast<char>(number >> (8 * (is_big_endian ? 3 - i : i)));
  }
  return bytes + header + "\xD6\0\xC0\xD1\xC2"s;
}

TEST(Catalogues, GiveTheirTranslationsInEitherByteOrder) {
  EXPECT_EQ(found_in("a.mo", catalogue(false)), "жюяб");
  EXPECT_EQ(found_in("a.mo", catalogue(true)), "жюяб");
}

TEST(Catalogues, ThatAreCutOffAnywhereAreRefused) {
  const std::string whole = catalogue(false);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT([&] { found_in("a.mo", whole.substr(0, size)); },
                ThrowsMessage<Error>(HasSubstr("cut off or damaged")));
  }
}

class Localising : public testing::Test {
 protected:
  Localising() { workspace.write("Game.ttf", font_of(library_face("Arvo"), charset("ascii"))); }

  Outcome extend(std::vector<std::string> words) const {
    words.insert(words.begin(), {"generate", "Game.ttf", "-o", "out.ttf"});
    return workspace.fewfont(words);
  }

  std::u32string added() const {
    std::u32string characters = FontFile(workspace / "out.ttf").characters();
    std::erase_if(characters, [](char32_t c) { return c < 0x80 || !has_ink(c); });
    return characters;
  }

  Workspace workspace;
};

TEST_F(Localising, AFolderGivesAllTheStringsBelowIt) {
  workspace.write("texts/ko/menu.json", R"({"start": "\uac8c"})");
  workspace.write("texts/ru/LC_MESSAGES/game.mo", catalogue(false));
  workspace.write("texts/empty.po", "");
  workspace.write("texts/icon.png", "\x89PNG é");
  workspace.write("texts/.history/old.json", "ł");
  ASSERT_THAT(extend({"--text-file", "texts"}), Succeeds());
  EXPECT_EQ(added(), U"бжюя게");

  workspace.write("texts/pl.json", "\xEA");
  EXPECT_THAT(extend({"--text-file", "texts"}), FailsSaying("pl.json: the text is not UTF-8"));
  workspace.write("art/icon.png", "\x89PNG");
  EXPECT_THAT(extend({"--text-file", "art"}), FailsSaying("art: the folder holds no text"));
}

TEST_F(Localising, WhatCannotBeMadeIsListedInFullAndTheRestIsWritten) {
  const std::string thai = "กขคงจฉชซญดตถทน";
  const Outcome outcome = extend({"--text", "ęب" + thai});
  ASSERT_THAT(outcome, Succeeds());
  EXPECT_EQ(added(), U"ę");
  EXPECT_THAT(outcome.output, HasSubstr("no content font has them: " + thai + "\n"));
  EXPECT_THAT(outcome.output, HasSubstr("join their neighbours: 'ب' (U+0628)"));
}

TEST_F(Localising, AStrictRunFailsAsDoesOneThatCanMakeNothing) {
  EXPECT_THAT(extend({"--text", "ęก", "--strict"}), FailsSaying("U+0E01"));
  EXPECT_THAT(extend({"--text", "aก"}), FailsSaying("U+0E01"));
  EXPECT_FALSE(std::filesystem::exists(workspace / "out.ttf"));
  EXPECT_THAT(extend({"--text", "ę", "--strict"}), Succeeds());
}

}  // namespace
}  // namespace fewfont
