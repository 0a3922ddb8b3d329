// Keeping the studio's work: its history, its files, and several fonts.
#include "core/base/random.h"
#include "output/ufo/ufo.h"
#include "support/studio.h"

namespace fewfont {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Projects : public StudioTest {
 protected:
  Json undo() { return edit({{"kind", "undo"}}); }
  Json redo() { return edit({{"kind", "redo"}}); }

  void make_random_change(Random& random) {
    const std::string character(1, random.pick(std::string("HLOn")));
    const int number = static_cast<int>(random.below(100));
    const std::vector<Json> edits = {
        {{"kind", "stroke"},
         {"character", character},
         {"stroke", {{0, number, 0.7}, {300, 500}}},
         {"pen", 50},
         {"replaces", random.chance(0.2F)}},
        {{"kind", "clear"}, {"character", character}},
        {{"kind", "remove"}, {"character", character}},
        {{"kind", "relabel"}, {"character", character}, {"label", "O"}},
        {{"kind", "discard"}, {"upload", number % 8}},
        {{"kind", "choose"}, {"character", character}, {"content", "Arvo"}},
        {{"kind", "settings"}, {"settings", {{"weight", 60 + number}, {"pen", 20 + number}}}},
        {{"kind", "settings"}, {"settings", {{"text", as_text(U'가' + number)}}}}};
    if (number < 8) {
      upload({{"font.ttf", font_of(library_face("Arvo"), U"HLn")}});
    } else if (number < 16) {
      upload({{character + ".png", picture(character[0], 0.1F)}});
    } else {
      edit(random.pick(edits));
    }
  }
};

TEST_F(Projects, EveryChangeIsUndoneAndRedoneAcrossRestarts) {
  Random random(1);
  std::vector<Json> states = {state()};
  // Enough for the journal to be folded into a snapshot on the way.
  for (int i = 0; i < 130; ++i) {
    make_random_change(random);
    if (state() != states.back()) states.push_back(state());
    if (random.chance(0.05F)) restart();
  }
  ASSERT_GT(states.size(), 70);
  for (std::size_t i = states.size() - 1; i > 0; --i) {
    ASSERT_EQ(state(), states[i]) << i;
    EXPECT_EQ(undo()["canUndo"], i > 1);
    if (random.chance(0.05F)) restart();
  }
  for (const Json& expected : states) {
    ASSERT_EQ(state(), expected);
    redo();
    if (random.chance(0.05F)) restart();
  }
  EXPECT_LT(storage->names_in("changes").size(), 200);
}

TEST_F(Projects, OneGestureIsOneStep) {
  for (const auto& [gesture, weight] : {std::pair("a", 110), {"a", 120}, {"b", 130}, {"b", 140}})
    edit({{"kind", "settings"}, {"settings", {{"weight", weight}}}, {"gesture", gesture}});
  restart();
  EXPECT_EQ(undo()["settings"]["weight"], 120);
  EXPECT_EQ(undo()["settings"]["weight"], 100);
  draw("I", bar);
  EXPECT_EQ(redo()["settings"]["weight"], 100);
}

TEST_F(Projects, AnEditThatIsSentTwiceIsMadeOnce) {
  const Json stroke = {
      {"kind", "stroke"}, {"id", "one"}, {"character", "I"}, {"stroke", bar[0]}, {"pen", 60}};
  edit(stroke);
  restart();
  edit(stroke);
  EXPECT_EQ(state()["drawings"]["I"], bar);
}

TEST_F(Projects, AStrokeIsSentBackAndStoredAlone) {
  upload(examples("latin"));
  for (char32_t c = U'가'; c < U'가' + 50; ++c) draw(as_text(c), corner);
  const int since = call("state").json["revision"];
  const std::string snapshot = workspace.read("project/project.json");
  const Json reply =
      edit({{"kind", "stroke"}, {"character", "I"}, {"stroke", bar[0]}, {"since", since}});
  EXPECT_EQ(reply["drawings"], Json({{"I", bar}}));
  EXPECT_LT(reply.dump().size(), 150);
  EXPECT_EQ(workspace.read("project/project.json"), snapshot);
  EXPECT_LT(workspace.read("project/changes/" + reply["revision"].dump() + ".json").size(), 150);
}

TEST_F(Projects, AnEditForAnotherProjectChangesNothing) {
  const std::string earlier = id;
  std::filesystem::remove_all(workspace / "project");
  restart();
  EXPECT_EQ(ask("edit", {{"project", earlier},
                         {"id", "1"},
                         {"kind", "stroke"},
                         {"character", "I"},
                         {"stroke", bar[0]},
                         {"pen", 60}})
                .status,
            409);
  EXPECT_EQ(characters(), U"");
}

TEST_F(Projects, ASavedFileOpensAsAnotherFontThatIsTheSame) {
  upload({{"secret.ttf", font_of(library_face("Roboto"), U"XY")}});
  undo();
  upload(examples("latin"));
  upload({{"own.ttf", font_of(library_face("Arvo"), U"Bb")}});
  draw("L", corner);
  edit({{"kind", "relabel"}, {"character", "O"}, {"label", "0"}});
  set({{"family", "Kept"}, {"slant", 7}, {"contents", {{"k", "Arvo"}}}});
  const std::string font = preview("kLO0B");
  const Json before = state();
  const std::string file = call("save").bytes;
  EXPECT_THAT(file, testing::Not(HasSubstr("secret")));

  for (const char* name : {"Kept.fewfont", "Kept.fewfont.zip"}) {
    const std::string opened = upload({{name, file}})["opened"];
    restart();
    id = opened;
    EXPECT_EQ(state(), before);
    EXPECT_TRUE(preview("kLO0B") == font);
  }
  EXPECT_EQ(call("fonts").json["fonts"].size(), 3);
}

TEST_F(Projects, ABadProjectFileIsNamedAndLeavesNothing) {
  draw("I", bar);
  const std::string file = call("save").bytes;
  const auto zip_of = [](const std::string& json) {
    return zipped("project", {{"project.json", json}});
  };
  for (const auto& [bytes, cause] : std::map<std::string, std::string>{
           {file.substr(0, file.size() / 2), "cut off"},
           {zipped("project", {{"notes.txt", "a"}}), "no project.json"},
           {zip_of(R"({"version": 3})"), "later version"},
           {zip_of(R"({"version": 2, "undo": )" + std::string(99999, '[') +
                   std::string(99999, ']') + "}"),
            "damaged"},
           {zip_of(R"({"version": 2, "drawings": {"I": [[[1e9, 0]]]}})"), "drawing area"},
           {zip_of(R"({"version": 2, "uploads": [{"number": 0, "title": "", "files": [".."]}]})"),
            "no usable name"}}) {
    EXPECT_THAT(send({{"a.fewfont", bytes}}).json.value("error", ""),
                testing::AllOf(testing::StartsWith("a.fewfont: "), HasSubstr(cause)));
  }
  EXPECT_FALSE(std::filesystem::exists(workspace / "project/fonts"));
}

TEST_F(Projects, FontsAreKeptApartAndDeletedAlone) {
  const std::string first = id;
  upload({{"H.png", picture('H')}});
  const std::string second = id = call("create").json["id"];
  draw("I", bar);
  EXPECT_EQ(characters(), U"I");
  EXPECT_EQ(call("fonts").json["fonts"][1]["title"], "I");

  workspace.write("project/mine.txt", "a person's own file");
  call("delete", {{"project", first}});
  restart();
  EXPECT_EQ(id, second);
  EXPECT_EQ(characters(), U"I");
  EXPECT_TRUE(std::filesystem::is_empty(workspace / "project/uploads"));

  // Without the list, they are found again.
  std::filesystem::remove(workspace / "project/fonts.json");
  restart();
  id = second;
  EXPECT_EQ(characters(), U"I");
  call("delete");
  restart();
  EXPECT_EQ(characters(), U"");
  EXPECT_EQ(workspace.read("project/mine.txt"), "a person's own file");
}

TEST_F(Projects, ADamagedFontKeepsEditsWaitingAndCanBeDeleted) {
  const std::string second = id = call("create").json["id"];
  draw("I", bar);
  workspace.write("project/fonts/" + id + "/changes/1.json", "{");
  restart();
  id = second;
  EXPECT_EQ(ask("edit", {{"kind", "clear"}, {"character", "I"}, {"id", "waits"}}).status, 409);
  call("delete");
  EXPECT_TRUE(std::filesystem::is_empty(workspace / "project/fonts"));
}

TEST_F(Projects, KeepsTheDrawingsWhenAnUploadIsLost) {
  upload({{"H.png", picture('H')}});
  draw("I", bar);
  std::filesystem::remove_all(workspace / "project/uploads");
  restart();
  EXPECT_THAT(state()["uploaded"]["notes"].get<std::vector<std::string>>(),
              ElementsAre(testing::StartsWith("H.png: ")));
  upload({{"E.png", picture('E')}});
  restart();
  EXPECT_EQ(characters(), U"EI");
}

TEST_F(Projects, AnEditThatCannotBeStoredIsNotMade) {
  draw("I", bar);
  const Path next = workspace / "project/changes/2.json";
  std::filesystem::create_directories(next / "in the way");
  const Json clear = {{"kind", "clear"}, {"character", "I"}, {"id", "again"}};
  EXPECT_EQ(ask("edit", clear).status, 507);
  EXPECT_EQ(characters(), U"I");
  std::filesystem::remove_all(next);
  edit(clear);
  EXPECT_EQ(characters(), U"");
}

TEST_F(Projects, RefusesAProjectThatIsOpenOrDamaged) {
  const std::vector<std::string> command = {"studio", "--no-browser", "--project", "project"};
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("another studio has this project open"));
  routes.reset();
  storage.reset();
  workspace.write("project/project.json", R"({"version": 3})");
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("a later version of fewfont"));
  workspace.write("project/project.json", R"({"version": 1, "dra)");
  EXPECT_THAT(workspace.fewfont(command), FailsSaying("project.json: not a usable studio project"));
  EXPECT_EQ(workspace.read("project/project.json"), R"({"version": 1, "dra)");
}

}  // namespace

}  // namespace fewfont
