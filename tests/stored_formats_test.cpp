// Files that a released version wrote must open, whole, in every later one.
#include <nlohmann/json.hpp>

#include "core/text/charsets.h"
#include "input/fonts/font_file.h"
#include "pipeline/resource_files.h"
#include "platform/pack_file.h"
#include "studio/open_project.h"
#include "support/reading.h"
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
  EXPECT_NEAR(now["/models/0/all/iou"], stored["/models/0/all/iou"], 0.03);
}

TEST_F(Version1, AStudioProjectKeepsItsDrawingsUploadsLabelsAndSettings) {
  const Model model = read_model(shipped_model());
  const auto [project, samples] = OpenProject({model, library()}, workspace / "project").state();
  // A font gives H and n, a picture p, a page E, R, T and an S that was removed, and the pad L.
  EXPECT_EQ(characters_of(samples->glyphs), U"EHLRTnp");
  EXPECT_THAT(samples->notes, testing::IsEmpty());
  EXPECT_THAT(project.drawings.at('L').strokes,
              ElementsAre(ElementsAre(Point{0, 700}, Point{0, 0}),
                          ElementsAre(Point{0, 0}, Point{400, 0})));
  EXPECT_EQ(project.text, "Help");
  EXPECT_EQ(project.options.family, "Stored 글꼴");
  EXPECT_THAT(project.options.charsets, ElementsAre("ascii", "greek"));
  EXPECT_EQ(project.options.styling, (Styling{120, 90, 5, 2}));
  EXPECT_THAT(project.options.alternatives, ElementsAre(testing::Pair(U'k', 2)));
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
    EXPECT_EQ(faces[0].glyph(c).outline, library_face("Noto Sans CJK SC").glyph(c).outline);
}

}  // namespace
}  // namespace fewfont
