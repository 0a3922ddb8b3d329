// What an output may replace, and what it leaves as it was.
#include <future>

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "input/fonts/ufo_source.h"
#include "output/ufo/ufo.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

class Outputs : public testing::Test {
 protected:
  Outputs() {
    workspace.write("in.ttf", font_of(library_face("Arvo"), U"HOARaegn"));
    workspace.write("OFL-1.1/a.ttf", font_of(library_face("Arvo"), charset("ascii")));
  }

  Outcome generate(const std::string& output, const Words& more = {}) const {
    Words words = {"generate", "in.ttf", "--text", "B", "-o", output};
    words.insert(words.end(), more.begin(), more.end());
    return workspace.fewfont(words);
  }

  void expect_kept(const std::string& file, const Words& command, const std::string& cause) const {
    const std::string before = workspace.read(file);
    EXPECT_THAT(workspace.fewfont(command), FailsSaying(cause)) << file;
    EXPECT_TRUE(workspace.read(file) == before) << file;
  }

  Workspace workspace;
};

TEST_F(Outputs, NeverReplaceAFileOfAnotherKind) {
  const std::string picture = png_of(picture_of({circle({0, 0}, 40)}, 1));
  for (const char* name :
       {"O.png", "x.ttf", "x.ufoz", "x.ufo", "x.pdf", "run/results.json", "run/validation.tsv"})
    workspace.write(name, picture);
  const std::string cause = "exists and is not";
  expect_kept("in.ttf", {"dataset", "-o", "in.ttf", "OFL-1.1"}, cause);
  expect_kept("in.ttf", {"library", "-o", "in.ttf", "OFL-1.1"}, cause);
  expect_kept("in.ttf", {"library", "OFL-1.1", "-o", "l.pack", "--credits", "in.ttf"}, cause);
  expect_kept("x.ttf", {"generate", "in.ttf", "-o", "x.ttf"}, cause);
  expect_kept("x.ufoz", {"generate", "in.ttf", "-o", "x.ufoz"}, cause);
  expect_kept("x.ufo", {"generate", "in.ttf", "-o", "x.ufo"}, "is not a folder");
  expect_kept("O.png", {"generate", "in.ttf", "-o", "a.ttf", "--proof", "O.png"}, cause);
  expect_kept("x.pdf", {"template", "-o", "x.pdf"}, cause);
  const std::string data = in_project("tests/fixtures/version-1/dataset.pack");
  expect_kept("run/results.json", {"evaluate", "--data", data, "--samples", "AH", "-o", "run"},
              cause);
  expect_kept(
      "run/validation.tsv",
      {"train", in_project("recipes/reader.recipe"), "--data", data, "-o", "run", "--steps", "1"},
      "would be replaced");
}

TEST_F(Outputs, NeverReplaceAnInputOrEachOther) {
  fs::create_symlink("in.ttf", workspace / "link.ttf");
  for (const char* name : {"./in.ttf", "link.ttf"})
    expect_kept("in.ttf", {"generate", "in.ttf", "-o", name}, "is also an input");
  EXPECT_THAT(workspace.fewfont({"library", "OFL-1.1", "-o", "l.pack", "--credits", "./l.pack"}),
              FailsSaying("is also another output"));
  fs::create_symlink("out.ttf", workspace / "proof.html");
  EXPECT_THAT(generate("out.ttf", {"--proof", "proof.html"}),
              FailsSaying("is also another output"));
  EXPECT_FALSE(fs::exists(workspace / "l.pack") || fs::exists(workspace / "out.ttf"));
}

TEST_F(Outputs, ReplaceTheirOwnEarlierWorkUntilItIsEdited) {
  const std::map<std::string, Words> commands = {
      {"a.ufo/features.fea", {"generate", "in.ttf", "--text", "B", "-o", "a.ufo"}},
      {"b.ufo/glyphs/B_.glif", {"generate", "in.ttf", "--text", "B", "-o", "b.ufo"}},
      {"a.ufoz", {"generate", "in.ttf", "--text", "B", "-o", "a.ufoz"}},
      {"a.svg", {"generate", "in.ttf", "--text", "B", "-o", "a.ttf", "--proof", "a.svg"}},
      {"a.png", {"generate", "in.ttf", "--text", "B", "-o", "a.ttf", "--proof", "a.png"}},
      {"sheet.pdf", {"template", "--text", "AB", "-o", "sheet.pdf"}}};
  for (const auto& [file, command] : commands) {
    ASSERT_THAT(workspace.fewfont(command), Succeeds());
    ASSERT_THAT(workspace.fewfont(command), Succeeds());
    std::string edited = workspace.read(file);
    // A PDF is annotated by appending to it.
    if (file.ends_with(".pdf")) {
      edited += "9 0 obj << /Subtype /Ink >> endobj";
    } else {
      edited[edited.size() / 2] ^= 1;
    }
    workspace.write(file, edited);
    expect_kept(file, command, "just as fewfont wrote it");
  }
}

TEST_F(Outputs, KeepAFileAddedToAUfo) {
  ASSERT_THAT(generate("a.ufo"), Succeeds());
  workspace.write("a.ufo/.DS_Store", "the Finder's");
  workspace.write(".a.ufo.partial/new/glyphs/Z_.glif", "left by a killed run");
  ASSERT_THAT(generate("a.ufo"), Succeeds());
  EXPECT_FALSE(fs::exists(workspace / ".a.ufo.partial") ||
               fs::exists(workspace / "a.ufo/glyphs/Z_.glif"));
  workspace.write("a.ufo/images/sketch.png", "a sketch");
  expect_kept("a.ufo/images/sketch.png", {"generate", "in.ttf", "-o", "a.ufo"}, "just as fewfont");
}

TEST_F(Outputs, AreWholeWhenManyWriteOneUfo) {
  const DraftFont font = finished_font("Arvo", U"HOAR", charset("ascii"));
  const Folder files = ufo_files(font);
  std::vector<std::future<void>> writers(4);
  for (std::future<void>& writer : writers) {
    writer = std::async(std::launch::async, [&] {
      for (int round = 0; round < 8; ++round) write_ufo(workspace / "a.ufo", files);
    });
  }
  for (std::future<void>& writer : writers) EXPECT_NO_THROW(writer.get());
  EXPECT_EQ(read_ufo(workspace / "a.ufo").glyphs.size(), font.glyphs.size());
  EXPECT_FALSE(fs::exists(workspace / ".a.ufo.partial"));
}

TEST_F(Outputs, GoThroughLinksAndKeepTheirPermissions) {
  fs::create_directory(workspace / "real");
  for (const auto& [name, mode] :
       {std::pair<std::string, fs::perms>("a.ttf", fs::perms{0600}), {"a.ufo", fs::perms{0700}}}) {
    fs::create_symlink("real/" + name, workspace / name);
    ASSERT_THAT(generate(name), Succeeds());
    fs::permissions(workspace / name, mode);
    ASSERT_THAT(generate(name, {"--text", "C"}), Succeeds());
    EXPECT_TRUE(fs::is_symlink(workspace / name));
    EXPECT_EQ(fs::status(workspace / "real" / name).permissions(), mode);
  }
  EXPECT_TRUE(fs::exists(workspace / "real/a.ufo/glyphs/C_.glif"));
  fs::create_symlink("loop.ttf", workspace / "loop.ttf");
  EXPECT_THAT(generate("loop.ttf"), FailsSaying("loop.ttf: cannot be written"));
}

}  // namespace
}  // namespace fewfont
