// fonts.tsv and recipes, as editors and spreadsheets save them.
#include <regex>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "curation/family_table.h"
#include "support/workspace.h"
#include "synthesis/network/settings.h"

namespace fewfont {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string replaced(const std::string& text, const char* what, const char* by) {
  return std::regex_replace(text, std::regex(what), by);
}

/// With each line end, in UTF-8 with and without its mark, UTF-16 both ways, and Windows-1252.
std::vector<std::string> saved_forms(const std::string& text) {
  std::vector<std::string> forms;
  for (const char* end : {"\n", "\r\n", "\r"}) {
    const std::string lines = replaced(text, "\n", end);
    std::string little;
    std::string big;
    std::string windows;
    for (const char16_t unit : u'\uFEFF' + to_utf16(lines)) {
      little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
      big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
      if (unit < 0x100) windows += static_cast<char>(unit);
    }
    forms.insert(forms.end(), {lines, "\xEF\xBB\xBF" + lines, little, big, windows});
  }
  return forms;
}

class FontTable : public testing::Test {
 protected:
  std::map<Path, Listing> read(const std::string& table) {
    workspace.write("fonts.tsv", table);
    return listed_fonts(fonts, notes);
  }

  Workspace workspace;
  std::vector<Path> fonts = {workspace.write("train/a b.ttf", "x"), workspace.write("c.otf", "x")};
  std::vector<std::string> notes;
};

TEST_F(FontTable, IsReadByItsHeaderHoweverItIsSaved) {
  const std::map<Path, Listing> expected = {{fonts[0], {"oneface", "OFL-1.1"}},
                                            {fonts[1], {"two", ""}}};
  for (const std::string table :
       {"file|family|licence|by\ntrain/a b.ttf|One Face|OFL-1.1|José\nc.otf|two\n",
        "My fonts\nFamily|License|File\n\noneface|OFL-1.1|./train/a b.ttf\nTwo|mine|c.otf\n||\n",
        "\"by\"|\"file\"|\"family\"|\"licence\"\n\"A \"\"B\"\"|\nC\"|\"train\\a "
        "b.ttf\"|\"One|Face\"|OFL-1.1\n|c.otf| \"two\"",
        "train/a b.ttf|oneface|OFL-1.1\nc.otf|two\n"}) {
    for (const char* separator : {"\t", ",", ";"}) {
      for (const std::string& form : saved_forms(replaced(table, "\\|", separator)))
        ASSERT_TRUE(read(form) == expected) << form;
    }
  }
  EXPECT_THAT(notes, testing::IsEmpty());
}

TEST_F(FontTable, SaysWhatItCannotUse) {
  EXPECT_EQ(read("file\tfamily\nc.otf\ttwo\ngone.ttf\tthree\n").size(), 1);
  EXPECT_THAT(notes, ElementsAre(HasSubstr("1 of its 2 rows match no font, such as \"gone.ttf\"")));
  for (const auto& [table, cause] : std::map<std::string, std::string>{
           {"file\tfamily\na b.ttf\tone\n", "1 of its 1 rows match no font"},
           {"name\tgroup\nc.otf\ttwo\n", "must name the columns file and family"},
           {"file\tfamily\nc.otf\n", "no family for c.otf"},
           {"file\tfamily\nc.otf\tone\nc.otf\ttwo\n", "two different rows for c.otf"},
           {"file\tfamily\n\"c.otf\ttwo\n", "never closed"}}) {
    EXPECT_THAT([&] { read(table); },
                ThrowsMessage<Error>(testing::AllOf(HasSubstr("fonts.tsv: "), HasSubstr(cause))));
  }
}

TEST(Recipes, AreReadHoweverTheyAreSaved) {
  for (const std::string& form : saved_forms("# Café\nseed = \"7\"\n\nnetwork='paper' # which\n"))
    EXPECT_EQ(Settings(form, "a.recipe").text(), "network = paper\nseed = 7\n") << form;
}

}  // namespace
}  // namespace fewfont
