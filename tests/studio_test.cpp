// The studio behind its page. tests/browser has the page and the server.
#include <numbers>

#include "core/text/charsets.h"
#include "input/fonts/font_file.h"
#include "input/read_samples.h"
#include "pipeline/resource_files.h"
#include "studio/open_project.h"
#include "studio/variety.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const Drawing kBar = {{{{0, 0}, {0, 700}}}, 60};
const Drawing kCorner = {{{{0, 700}, {0, 0}}, {{0, 0}, {400, 0}}}, 60};

TEST(Strokes, LeaveWhatARoundPenWould) {
  const float dot = std::numbers::pi_v<float> * 30 * 30;
  EXPECT_NEAR(area(outline_of({{{{5, 5}}}, 60})), dot, 0.03 * dot);
  EXPECT_NEAR(area(outline_of(kBar)), 60 * 700 + dot, 400);
  // A loop keeps its counter, and crossing strokes merge.
  EXPECT_EQ(
      outline_of({{{{0, 0}, {300, 0}, {300, 400}, {-300, 400}, {-300, 0}, {40, 0}}}, 60}).size(),
      2);
  EXPECT_EQ(outline_of({{{{-200, 0}, {200, 400}}, {{-200, 400}, {200, 0}}}, 60}).size(), 1);
}

class Studio : public testing::Test {
 protected:
  Studio() { restart(); }

  void restart() {
    static const Model model = read_model(shipped_model());
    open_project.reset();
    open_project.emplace(Resources{model, library()}, workspace / "project");
  }

  void draw(char32_t character, const Drawing& drawing) {
    open_project->edit_samples([&](Project& project) { project.drawings[character] = drawing; });
  }

  void upload(const std::string& name, const std::string& bytes, const std::string& says = "") {
    open_project->upload(std::vector<DroppedFile>{{name, bytes, says}});
  }

  void upload_examples() {
    std::map<std::string, std::string> contents;
    for (const Path& file : sample_files(std::array{in_project("examples/latin")}))
      contents[file.filename()] = read_file(file, kMebibyte);
    std::vector<DroppedFile> files;
    for (const auto& [name, bytes] : contents) files.push_back({name, bytes, ""});
    open_project->upload(files);
  }

  std::map<char32_t, Glyph> samples() const {
    std::map<char32_t, Glyph> found;
    for (const Glyph& glyph : open_project->state().samples->glyphs) found[glyph.character] = glyph;
    return found;
  }

  static std::string picture(char32_t character) {
    return png_of(picture_of(library_face("Arvo").glyph(character).outline, 0.3F));
  }

  Workspace workspace;
  std::optional<OpenProject> open_project;
};

TEST_F(Studio, DownloadsWhatTheCommandLineWrites) {
  upload_examples();
  open_project->edit_settings([](Project& project) {
    project.options.family = "Same";
    project.options.charsets = {"ascii"};
    project.options.styling.weight = 120;
  });
  open_project->preview(U"An earlier preview, 한", {});
  ASSERT_THAT(workspace.fewfont({"generate", in_project("examples/latin"), "--charset=ascii",
                                 "--weight=120", "-o", "Same.ttf"}),
              Succeeds());
  EXPECT_TRUE(open_project->download(FontFormat::kTrueType, {}).bytes ==
              workspace.read("Same.ttf"));
}

TEST_F(Studio, ComesBackAsItWasLeft) {
  upload_examples();
  draw('L', kCorner);
  open_project->edit_samples([](Project& project) {
    project.swap_labels('O', '0');
    project.remove('g');
    project.options.alternatives['b'] = 2;
    project.options.styling.slant = 7;
  });
  const std::string before = to_bytes(open_project->preview(U"bgO", {}), FontFormat::kTrueType);
  restart();
  EXPECT_THAT(samples(), testing::SizeIs(8));
  EXPECT_TRUE(to_bytes(open_project->preview(U"bgO", {}), FontFormat::kTrueType) == before);
}

TEST_F(Studio, ACorrectedLabelMovesThePictureToItsBaseline) {
  upload("first.png", picture('p'), "P");
  EXPECT_NEAR(bounds(samples().at('P').outline).bottom, 0, 30);
  open_project->edit_samples([](Project& project) { project.swap_labels('P', 'p'); });
  EXPECT_FALSE(samples().contains('P'));
  EXPECT_LT(bounds(samples().at('p').outline).bottom, -120);
}

TEST_F(Studio, ADrawingCoversAFontsGlyphAndTakesItsEmAndAdvance) {
  std::vector<Glyph> glyphs;
  for (const char32_t c : std::u32string(U"AHLORaegn"))
    glyphs.push_back(
        {c, transformed(library_face("Arvo").glyph(c).outline, Transform::scaling(2)), 1500});
  upload("mono.ttf", font_of(glyphs, 2000));
  const Outline own = samples().at('L').outline;
  draw('L', kCorner);
  EXPECT_NEAR(bounds(samples().at('L').outline).top, 2 * 730, 4);
  EXPECT_EQ(samples().at('L').advance, 1500);
  open_project->edit_samples([](Project& project) { project.remove('L'); });
  EXPECT_EQ(samples().at('L').outline, own);
}

TEST_F(Studio, ExtendsAWholeFontUntilItsOwnGlyphsChange) {
  upload("whole.ttf", font_of(library_face("Roboto"), charset("ascii") + U"ÀÁÂÄÈÉÊË"));
  const FontFile own(workspace / "project/uploads/0/whole.ttf");
  const auto download = [&] {
    return FontFile(
        workspace.write("out.ttf", open_project->download(FontFormat::kTrueType, {}).bytes));
  };
  draw(U'ㄴ', kCorner);
  open_project->edit_settings([](Project& project) { project.options.charsets = {"greek"}; });
  const FontFile extended = download();
  EXPECT_EQ(extended.name(NameId::kFamily), own.name(NameId::kFamily));
  EXPECT_GT(shared_shape(extended.glyph(U'ㄴ').outline, outline_of(kCorner)), 0.9);
  EXPECT_GT(area(extended.glyph(U'λ').outline), 0);

  draw('L', kBar);
  const FontFile rebuilt = download();
  EXPECT_EQ(rebuilt.name(NameId::kFamily), "My Font");
  EXPECT_GT(shared_shape(rebuilt.glyph('L').outline, outline_of(kBar)), 0.9);
}

TEST_F(Studio, RanksEveryGlyphAndUsesTheChosenAlternative) {
  upload_examples();
  open_project->edit_settings([](Project& project) { project.options.charsets = {"ascii"}; });
  const OpenProject::Survey survey = open_project->survey({});
  ASSERT_EQ(survey.ranked.size(), 94 - 8);
  const DraftFont all = open_project->preview(charset("ascii"), {});
  const auto certainty = [&](char32_t c) { return all.certainty.at(c); };
  EXPECT_TRUE(std::ranges::is_sorted(survey.ranked, {}, certainty));
  EXPECT_LT(certainty(survey.ranked.front()), certainty(survey.ranked.back()));

  const std::map<int, Outline> choices = open_project->alternatives('k', {});
  ASSERT_EQ(choices.size(), 6);
  EXPECT_EQ(choices.at(0), all.find('k')->outline);
  const auto [number, other] = *choices.rbegin();
  EXPECT_NE(other, choices.at(0));
  open_project->edit_settings(
      [&](Project& project) { project.options.alternatives['k'] = number; });
  EXPECT_EQ(open_project->preview(U"k", {}).find('k')->outline, other);
}

TEST(Variety, PrefersAnotherFormToAnotherSizeAndLeavesOutCopies) {
  const Outline square = {rectangle({0, 0}, {100, 100})};
  const std::vector<Outline> outlines = {
      square, {rectangle({0, 0}, {300, 200})}, square, {circle({0, 0}, 50)}};
  EXPECT_THAT(most_varied(outlines, {0}, 2), testing::ElementsAre(0, 3));
  EXPECT_THAT(most_varied(outlines, {0}, 4), testing::Not(testing::Contains(2)));
}

TEST_F(Studio, ARefusedUploadLeavesNothing) {
  EXPECT_THROW(upload("IMG_0001.png", picture('H')), Unlabelled);
  EXPECT_THAT([&] { upload("A.png", "a letter to a friend"); },
              ThrowsMessage<Error>(testing::StartsWith("A.png: ")));
  EXPECT_THROW(upload("..", picture('H')), Error);
  EXPECT_TRUE(std::filesystem::is_empty(workspace / "project/uploads"));
  upload("../../H.png", picture('H'));
  EXPECT_TRUE(std::filesystem::exists(workspace / "project/uploads/0/H.png"));
}

TEST_F(Studio, KeepsTheDrawingsWhenAnUploadIsLost) {
  upload("H.png", picture('H'));
  draw('I', kBar);
  std::filesystem::remove_all(workspace / "project/uploads");
  restart();
  EXPECT_THAT(open_project->state().samples->notes, testing::ElementsAre(HasSubstr("H.png")));
  upload("E.png", picture('E'));
  restart();
  EXPECT_THAT(samples(), testing::ElementsAre(testing::Key(U'E'), testing::Key(U'I')));
}

TEST_F(Studio, RefusesAProjectThatIsOpenOrDamaged) {
  const std::vector<std::string> command = {"studio", "--no-browser", "--project", "project"};
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("another studio has this project open"));
  open_project.reset();
  workspace.write("project/project.json", R"({"version": 2})");
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("another version of fewfont"));
  workspace.write("project/project.json", R"({"version": 1, "dra)");
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("project.json: not a usable studio project"));
  EXPECT_EQ(workspace.read("project/project.json"), R"({"version": 1, "dra)");
}

}  // namespace
}  // namespace fewfont
