// A write that is cut short, by a kill or for want of room, leaves the folder as it was.
#include <csignal>
#include <map>

#include "core/font/pack.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

using Words = std::vector<std::string>;

class Interruption : public testing::TestWithParam<Words> {
 protected:
  Interruption() {
    const Face face = library_face("Arvo").subset([](char32_t c) { return c >= 'A' && c <= 'z'; });
    workspace.write("in.ttf", font_of(face, face.characters()));
    workspace.write("data.pack", pack({&face, 1}));
  }

  std::map<Path, std::string> files() const {
    std::map<Path, std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(workspace / ".")) {
      if (entry.is_regular_file())
        found[entry.path()] = entry.file_size() > 0 ? workspace.read(entry.path()) : "";
    }
    return found;
  }

  /// No file may pass 512 bytes. The write that tries gets the program killed, or else fails.
  Outcome run_without_room(Words words, bool killed) const {
    const std::string script = killed ? "" : "trap '' XFSZ; ";
    words.insert(words.begin(), {"sh", "-c", script + R"(ulimit -c 0; ulimit -f 1; "$0" "$@")",
                                 fewfont_program()});
    return workspace.run(words);
  }

  Workspace workspace;
};

TEST_P(Interruption, LosesNoFileAndLeavesNone) {
  Words command = GetParam();
  ASSERT_THAT(workspace.fewfont(command), Succeeds());
  if (command.front() == "train") command.back() = "2";
  const auto before = files();
  EXPECT_THAT(run_without_room(command, false), FailsSaying("cannot be written"));
  EXPECT_TRUE(files() == before);
  EXPECT_EQ(run_without_room(command, true).status, 128 + SIGXFSZ);
  EXPECT_TRUE(files() == before);
  EXPECT_THAT(workspace.fewfont(command), Succeeds());
}

INSTANTIATE_TEST_SUITE_P(
    Commands, Interruption,
    testing::Values(Words{"generate", "in.ttf", "--text", "1", "-o", "out.ttf"},
                    Words{"generate", "in.ttf", "--text", "1", "-o", "out.ufoz"},
                    Words{"dataset", "in.ttf", "-o", "out.pack"},
                    Words{"train", in_project("recipes/reader.recipe"), "--data", "data.pack",
                          "--set", "batch_size=4", "-o", "run", "--steps", "1"}));

}  // namespace
}  // namespace fewfont
