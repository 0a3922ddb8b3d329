// Files that a released version wrote must open, whole, in every later one.
#include <nlohmann/json.hpp>

#include "core/text/charsets.h"
#include "input/fonts/font_file.h"
#include "pipeline/resource_files.h"
#include "platform/pack_file.h"
#include "support/reading.h"
#include "support/studio.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kTrainingFace = "Alpha Slab One Regular";

class Version1 : public SampleTest {
 protected:
  Version1() {
    std::filesystem::copy(in_project("tests/fixtures/version-1"), workspace / ".",
                          std::filesystem::copy_options::recursive);
  }

  /// How like the true glyphs the model draws the rest of the font that it memorised.
  float likeness_with(const std::vector<std::string>& options) const {
    const Face& face = library_face(kTrainingFace);
    workspace.write("in.ttf", font_of(face, U"AHLO"));
    std::vector<std::string> words = {"generate", "in.ttf", "--text", "EST", "-o", "out.ttf"};
    words.insert(words.end(), options.begin(), options.end());
    EXPECT_THAT(workspace.fewfont(words), Succeeds());
    const FontFile made(workspace / "out.ttf");
    float sum = 0;
    for (const char32_t c : std::u32string(U"EST"))
      sum += shared_shape(made.glyph(c).outline, face.glyph(c).outline);
    return sum / 3;
  }
};

TEST_F(Version1, PacksKeepTheirFacesSplitsAndGlyphs) {
  const std::vector<Face> dataset = read_pack(workspace / "dataset.pack");
  ASSERT_EQ(dataset.size(), 2);
  EXPECT_EQ(dataset[0].info().family, "arvo");
  EXPECT_EQ(dataset[0].info().split, Split::kValidation);
  EXPECT_EQ(dataset[1].info().split, Split::kTrain);
  EXPECT_EQ(dataset[1].characters(), U"AEHLOSTX");
  const std::vector<Face> contents = read_pack(workspace / "library.pack");
  ASSERT_EQ(contents.size(), 1);
  EXPECT_EQ(contents[0].info().licence, "Apache-2.0");
  EXPECT_EQ(contents[0].characters(), charset("ascii"));
  for (const auto& [face, name] : {std::pair(&dataset[0], "Arvo"), {&contents[0], "Roboto"}}) {
    for (const char32_t c : std::u32string(U"AEHLOSTX"))
      EXPECT_GT(shared_shape(face->glyph(c).outline, library_face(name).glyph(c).outline), 0.95);
  }
}

TEST_F(Version1, ModelsDrawWhatTheyLearned) {
  EXPECT_GT(likeness_with({"--model", "move-then-draw.safetensors", "--library", "library.pack"}),
            0.87);
  EXPECT_GT(likeness_with({"--model", "paper.safetensors"}), 0.9);
}

TEST_F(Version1, ACheckpointResumesWithItsWeights) {
  const Outcome resumed = workspace.fewfont(
      {"train", "run.recipe", "--data", "dataset.pack", "-o", "run", "--steps", "151"});
  EXPECT_THAT(resumed, Succeeds());
  EXPECT_THAT(resumed.output, HasSubstr("from step 150 of 151"));
  EXPECT_THAT(workspace.read("run/validation.tsv"), HasSubstr("\n150\t1.000000\n151\t1.000000\n"));
}

TEST_F(Version1, ResultsKeepEveryMemberAndItsMeaning) {
  ASSERT_THAT(workspace.fewfont({"evaluate", "move-then-draw.safetensors", "--data", "dataset.pack",
                                 "--library", "library.pack", "--samples", "AHLO", "-o", "now"}),
              Succeeds());
  const json now = json::parse(workspace.read("now/results.json")).flatten();
  const json stored = json::parse(workspace.read("results.json")).flatten();
  for (const auto& [path, value] : stored.items()) {
    ASSERT_TRUE(now.contains(path)) << path;
    if (value.is_number_float()) {
      EXPECT_TRUE(now[path].is_number()) << path;
    } else if (path != "/models/0/model") {  // named for the file, which has since been renamed
      EXPECT_EQ(now[path], value) << path;
    }
  }
  // Only a floor: the tiny model's T lands on its stem with some instruction sets.
  EXPECT_GT(now["/models/0/all/iou"], stored["/models/0/all/iou"].get<double>() - 0.03);
}

class StoredProject : public StudioTest {
 protected:
  void open(const Path& fixture) {
    std::filesystem::remove_all(workspace / "project");
    std::filesystem::copy(in_project("tests/fixtures") / fixture, workspace / "project",
                          std::filesystem::copy_options::recursive);
    restart();
  }

  void expect_all_that_was_stored() {
    // A font gives H and n, a picture p, a page E, R, T and an S that was removed, and the pad L.
    EXPECT_EQ(characters(), U"EHLRTnp");
    Json stored = state();
    EXPECT_TRUE(stored["uploaded"]["notes"].empty());
    EXPECT_EQ(stored["drawings"], json({{"L", corner}}));
    const json contents = stored["settings"]["contents"];
    ASSERT_EQ(contents.size(), 1);
    EXPECT_NE(find_face(library(), contents.at("k").get<std::string>()), nullptr);
    stored["settings"].erase("contents");
    EXPECT_EQ(stored["settings"], json::parse(R"({"text": "Help", "family": "Stored 글꼴",
        "charsets": ["ascii", "greek"], "weight": 120, "width": 90, "slant": 5, "spacing": 2,
        "pen": 60, "designer": "", "copyright": "", "extra": [], "language": "",
        "variants": null, "join": null})"));
  }
};

TEST_F(StoredProject, Version1KeepsItsDrawingsUploadsLabelsAndSettings) {
  open("version-1/project");
  expect_all_that_was_stored();
  restart();
  expect_all_that_was_stored();
}

TEST_F(StoredProject, Version1KeepsEachDrawingsPenAndTheFaceThatWasChosen) {
  workspace.write("project/project.json", R"({"version": 1, "uploads": [],
      "settings": {"alternatives": {"k": 3}}, "drawings": [
      {"character": "I", "pen": 30, "strokes": [[[0, 0], [0, 700]]]},
      {"character": "l", "pen": 170, "strokes": [[[0, 0], [0, 700]]]}]})");
  restart();
  EXPECT_NEAR(bounds(samples().at('I').outline).width(), 30, 1);
  EXPECT_NEAR(bounds(samples().at('l').outline).width(), 170, 1);
  routes->projects().open(id)->with_typeface({}, [](Typeface& typeface, const Project& project) {
    EXPECT_EQ(project.options.contents.at('k'), typeface.contents_for('k', 4).at(3));
  });
}

TEST_F(StoredProject, Version2KeepsItsHistoryToo) {
  open("version-2/project");
  EXPECT_EQ(state()["drawings"]["I"], json::parse("[[[0, 0, 0.5], [0, 700, 1.5]]]"));
  edit({{"kind", "undo"}});
  expect_all_that_was_stored();
  id = upload({{"a.fewfont", read_file(in_project("tests/fixtures/version-2/saved.fewfont"),
                                       kMebibyte)}})["opened"];
  expect_all_that_was_stored();
}

TEST_F(Version1, APrintedTemplateIsRead) {
  const Samples samples = read("template.jpg");
  ASSERT_EQ(characters_of(samples.glyphs), U"ARa가한");
  EXPECT_THAT(samples.notes, ElementsAre(HasSubstr("these boxes are empty: g")));
  for (const Glyph& glyph : samples.glyphs) {
    const Outline written = library_face("Gaegu Regular").glyph(glyph.character).outline;
    EXPECT_GT(shared_shape(glyph.outline, written), 0.64);
  }
}

TEST(Version2, ALibraryKeepsTheGlyphsOfEachScript) {
  const std::vector<Face> faces = read_pack(in_project("tests/fixtures/version-2/library.pack"));
  ASSERT_EQ(faces.size(), 1);
  EXPECT_EQ(faces[0].characters(), U"AHORaegn、永가노");
  for (const char32_t c : faces[0].characters())
    EXPECT_GT(
        shared_ink(faces[0].glyph(c).outline, library_face("Noto Sans CJK SC").glyph(c).outline),
        0.97);
  // Packed again, in today's version, they stay exactly as they are.
  const Workspace workspace;
  const Face again = read_pack(workspace.write("again.pack", pack(faces))).at(0);
  for (const char32_t c : faces[0].characters())
    EXPECT_EQ(again.glyph(c).outline, faces[0].glyph(c).outline);
}

TEST(Version3, ALibraryKeepsEachSectionAndEachRegionsForms) {
  const std::vector<Face> faces = read_pack(in_project("tests/fixtures/version-3/library.pack"));
  ASSERT_EQ(faces.size(), 1);
  EXPECT_EQ(faces[0].characters(), U"Aaж、の気永說骨가");
  EXPECT_EQ(faces[0].info().regions.size(), 4);
  for (const char32_t c : faces[0].characters()) {
    for (const HanRegion region : kHanRegions)
      EXPECT_GT(shared_ink(faces[0].glyph(c, region).outline,
                           library_face("Noto Sans CJK SC").glyph(c, region).outline),
                0.97);
  }
}

}  // namespace
}  // namespace fewfont
