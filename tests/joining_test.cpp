// Letters that join. For a longer study, set FEWFONT_SCRIPTS to a folder of fonts: each whose
// letters touch is then made again from fifteen of them.
#include <format>
#include <iostream>

#include "core/font/unencoded.h"
#include "core/geometry/pen_trail.h"

#include "core/text/unicode.h"
#include "core/tracing/crossings.h"
#include "core/tracing/topology.h"
#include "core/tracing/trace.h"
#include "finishing/joining/joining.h"
#include "input/file_names.h"
#include "input/fonts/font_samples.h"
#include "input/read_samples.h"
#include "pipeline/make_font.h"
#include "pipeline/resource_files.h"
#include "support/drafts.h"
#include "support/joins.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kFifteen = U"Hamburgefonstiv";
constexpr std::u32string_view kSmall = U"abcdefghijklmnopqrstuvwxyz";
constexpr const char* kScript = "Dancing Script Regular";
constexpr const char* kHand = "Sacramento";

Samples font_samples(std::string_view face, std::u32string_view characters = kFifteen) {
  return {glyphs_of(face, characters), SampleFont{.units_per_em = 1000}};
}

/// As if cut from a page: no letter is spaced to meet the next.
Samples written_samples(std::string_view face) {
  Samples samples{glyphs_of(face, kFifteen), {}};
  for (Glyph& glyph : samples.glyphs) glyph.advance += 40 + glyph.character % 5 * 10;
  samples.writing = SampleWriting{.is_joined = true};
  return samples;
}

/// Not from the samples' own face, which would be too easy.
FinishedFont made(Samples samples, std::string_view face, GenerateOptions options = {}) {
  static const Model model = read_model(shipped_model());
  std::vector<Face> others = library();
  std::erase_if(others, [&](const Face& other) { return other.info().name == face; });
  if (!options.text) options.text = kSmall;
  Typeface typeface({model, others}, std::move(samples));
  return make_font(typeface, options, FontFormat::kTrueType);
}

const FinishedFont& written_font() {
  static const FinishedFont font =
      made(written_samples(kHand), kHand, {.text = std::u32string(kSmall) + U"éñüíçT.οн"});
  return font;
}

Glyph pen_letter(char32_t character, const std::vector<Point>& path) {
  Field ink(200, 100, -2);
  const auto place = [&](std::size_t i) { return path[i] * 0.25F + Point{10, 10}; };
  for (std::size_t i = 1; i < path.size(); ++i) add_pen_trail(place(i - 1), 3, place(i), 3, ink);
  return {character, transformed(trace(ink), {4, 4, 0, {-40, -40}}), path.back().x};
}

std::vector<std::string> names_in(const DraftFont& font, std::u32string text) {
  std::vector<std::string> names;
  for (const char32_t key : substituted(std::move(text), font.substitutions))
    names.push_back(name_in(font, key));
  return names;
}

std::size_t count_kept(const Setter& ours, std::span<const std::u32string> pairs) {
  return std::ranges::count_if(pairs, [&](const auto& pair) { return ours.touches(pair); });
}

TEST(Joinedness, IsToldFromFontsAndPictures) {
  for (const char* face : {kScript, kHand, "Pacifico Regular"})
    EXPECT_EQ(joinedness_of(font_samples(face)), Joinedness::kTouching) << face;
  for (const char* face : {kScript, kHand})
    EXPECT_EQ(joinedness_of({glyphs_of(face, kFifteen), {}}), Joinedness::kByStubs) << face;
}

TEST(Joinedness, IsNotSeenInItalicsSerifsOrTightPrint) {
  for (const char* face : {"Roboto", "Droid Serif Bold", "Fira Sans Italic", "Handlee Regular"}) {
    Samples samples = font_samples(face);
    EXPECT_EQ(joinedness_of({samples.glyphs, {}}), Joinedness::kApart) << face;
    for (Glyph& glyph : samples.glyphs) glyph.advance -= 90;
    EXPECT_EQ(joinedness_of(samples), Joinedness::kApart) << face;
  }
}

TEST(Joining, KeepsThePairsThatTouchInAScript) {
  for (const char* face : {kScript, kHand, "Pacifico Regular"}) {
    const auto pairs = Setter(font_of(glyphs_of(face, kSmall))).touching_pairs(kSmall);
    const std::string font = made(font_samples(face), face).bytes;
    for (const char* feature : {"calt", "-calt"})
      EXPECT_GE(count_kept(Setter(font, feature), pairs), 0.98 * pairs.size()) << face << feature;
  }
}

TEST(Joining, LeavesAFontsLettersThatMeet) {
  const DraftFont font = made(font_samples(kScript), kScript).draft;
  for (const Glyph& own : glyphs_of(kScript, U"aemnu")) {
    EXPECT_TRUE(font.find(own.character)->outline == own.outline) << to_utf8({&own.character, 1});
    EXPECT_EQ(font.find(own.character)->advance, own.advance);
  }
}

TEST(Joining, MakesEveryPairOfAHandMeet) {
  const std::u32string letters = std::u32string(kSmall) + U"éñüíç";
  for (const char* feature : {"calt", "-calt"}) {
    const Setter setter(written_font().bytes, feature);
    EXPECT_EQ(setter.touching_pairs(letters).size(), letters.size() * letters.size()) << feature;
    const std::u32string word = U"wooollybrownévolvesagain";
    for (std::size_t i = 0; i + 1 < word.size(); ++i) EXPECT_TRUE(setter.touches(word, i)) << i;
  }
}

TEST(Joining, LeavesSoundOutlines) {
  const DraftFont& font = written_font().draft;
  for (const char32_t c : kFifteen.substr(1)) {
    for (const char32_t key : forms_of(font, {&c, 1})) {
      const Outline& outline = font.find(key)->outline;
      EXPECT_FALSE(has_crossings(outline, 0.1F)) << name_in(font, key);
      EXPECT_EQ(topology_of(outline).pieces, c == 'i' ? 2 : 1) << name_in(font, key);
    }
  }
}

TEST(Joining, HasFormsForHighJoinsAndTheEndsOfWords) {
  DraftFont font;
  font.glyphs = {
      {' ', {}, 300},
      pen_letter('m', {{0, 90},
                       {140, 290},
                       {150, 10},
                       {260, 290},
                       {270, 10},
                       {380, 290},
                       {390, 10},
                       {600, 130}}),
      pen_letter('n', {{0, 90}, {140, 290}, {150, 10}, {280, 290}, {290, 10}, {500, 130}}),
      pen_letter('o', {{200, 250},
                       {120, 290},
                       {20, 200},
                       {30, 40},
                       {130, 10},
                       {210, 100},
                       {200, 250},
                       {360, 235}}),
      pen_letter('u',
                 {{0, 90}, {140, 290}, {150, 10}, {280, 60}, {290, 290}, {300, 10}, {510, 130}})};
  join_letters(font, {font.glyphs, {}}, {.samples = Joinedness::kByStubs, .is_wanted = true});
  EXPECT_THAT(names_in(font, U"mon mu"),
              testing::ElementsAre("m.init", "o.hout", "n.hin.fina", "space", "m.init", "u.fina"));
  const auto width_of = [&](std::u32string text, std::size_t place) {
    return bounds(font.find(substituted(std::move(text), font.substitutions)[place])->outline)
        .width();
  };
  EXPECT_LT(width_of(U"un", 1), width_of(U"unu", 1) - 30);
  EXPECT_LT(width_of(U"nu", 0), width_of(U"unu", 1) - 30);
}

TEST(Joining, PutsAccentsOnEveryFormAndLeavesGreekApart) {
  const DraftFont& font = written_font().draft;
  for (const char32_t key : forms_of(font, U"é")) {
    const std::vector<Component>& components = font.composites.at(key);
    const Glyph& base = *font.find(components.front().character);
    EXPECT_EQ(name_in(font, base.character).substr(1),
              name_in(font, key).substr(name_in(font, U'é').size()));
    EXPECT_EQ(base.advance, font.find(key)->advance);
    EXPECT_EQ(components.back().offset + font.anchors.at(0x301).front().at,
              font.anchors.at(base.character).front().at);
  }
  EXPECT_FALSE(Setter(written_font().bytes).touches(U"οο"));
  EXPECT_TRUE(Setter(written_font().bytes).touches(U"нн"));
}

TEST(Joining, SurvivesTheSliders) {
  for (const Styling styling : {Styling{.weight = 70, .slant = -10, .spacing = 12},
                                Styling{.weight = 150, .width = 80, .spacing = -3}}) {
    const std::u32string letters = U"adehlnorwy";
    const Setter setter(
        made(font_samples(kScript), kScript, {.text = letters, .styling = styling}).bytes);
    EXPECT_EQ(setter.touching_pairs(letters).size(), 100) << styling.weight;
  }
}

TEST(Joining, FollowsTheOptionAgainstTheSamples) {
  const std::u32string letters = U"adehilnou";
  const auto count = [&](const char* face, std::optional<bool> join) {
    const FinishedFont font = made(font_samples(face), face, {.text = letters, .join = join});
    return Setter(font.bytes).touching_pairs(letters).size();
  };
  EXPECT_LT(count("Handlee Regular", {}), 5);  // a hand's letters may touch by chance
  EXPECT_EQ(count("Handlee Regular", true), 81);
  EXPECT_EQ(count(kScript, false), 0);
}

TEST(Joining, MeetsAnExtendedFontsOwnLettersAndLeavesThem) {
  const Workspace workspace;
  const std::string own = font_of(glyphs_of(kScript, kFifteen));
  const FinishedFont font =
      made(read_font_samples(workspace.write("own.ttf", own)), kScript, {.extend = true});
  EXPECT_TRUE(font.draft.unencoded.empty());
  EXPECT_TRUE(Setter(font.bytes).set(U"mountain") == Setter(own).set(U"mountain"));
  EXPECT_EQ(Setter(font.bytes).touching_pairs(U"aenucdhklw").size(), 100);
}

TEST(Joining, WidensTheWordSpace) {
  const auto space = [](bool join) {
    return made(font_samples(kScript), kScript, {.text = U"a", .join = join})
        .draft.find(' ')
        ->advance;
  };
  EXPECT_GT(space(true), 1.1F * space(false));
}

TEST(Ligatures, AreNamedByTheirLetters) {
  EXPECT_EQ(ligature_named_by("t_h.png"), U"th");
  EXPECT_EQ(ligature_named_by("T__h.svg"), U"Th");
  EXPECT_EQ(ligature_named_by("f_f_uni0069.png"), U"ffi");
  EXPECT_EQ(character_named_by("o_e.png"), std::nullopt);
  for (const char* name : {"A_.png", "a_1.png", "my_a.png", "a_b_c_d_e.png", "_.png"})
    EXPECT_EQ(ligature_named_by(name), U"") << name;
}

TEST(Ligatures, AreReadFromPicturesAndJoin) {
  const Workspace workspace;
  const auto draw = [&](const std::string& name, const Outline& outline) {
    return workspace.write(name + ".png", png_of(picture_of(outline, 0.3F)));
  };
  std::vector<Path> files;
  for (const Glyph& glyph : glyphs_of(kScript, U"aehmntu"))
    files.push_back(draw(to_utf8({&glyph.character, 1}), glyph.outline));
  Outline both;
  for (const Outline& part : Setter(font_of(glyphs_of(kScript, U"th"))).set(U"th"))
    both.insert(both.end(), part.begin(), part.end());
  files.push_back(draw("t_h", both));
  const Samples samples = read_samples(files, library());
  ASSERT_EQ(samples.glyphs.size(), 7);
  const FinishedFont font = made(samples, kScript, {.text = U"o", .join = true});
  const Setter setter(font.bytes);
  const std::vector<Outline> word = setter.set(U"athe");
  ASSERT_EQ(word.size(), 3);
  EXPECT_GT(shared_shape(word[1], both), 0.5F);
  EXPECT_NEAR(bounds(word[1]).top, bounds(font.draft.find('h')->outline).top, 25);
  SCOPED_TRACE(testing::PrintToString(names_in(font.draft, U"athe")));
  EXPECT_TRUE(setter.touches(U"athe", 0));
  EXPECT_TRUE(setter.touches(U"athe", 1));
}

TEST(Study, OfScriptFonts) {
  const char* folder = std::getenv("FEWFONT_SCRIPTS");
  if (folder == nullptr) GTEST_SKIP() << "FEWFONT_SCRIPTS is not set";
  std::array<std::size_t, 3> totals = {};
  for (const Path& file : sample_files(std::array{Path(folder)})) {
    // A script is a font in which most pairs of these touch.
    const Setter truth(read_file(file, 64 * kMebibyte), "-liga");
    if (truth.touching_pairs(U"aeimnu").size() <= 18) continue;
    Samples samples = read_font_samples(file);
    std::erase_if(samples.glyphs, [](const Glyph& g) { return !kFifteen.contains(g.character); });
    const std::string font = made(std::move(samples), "", {.extend = false}).bytes;
    const std::vector<std::u32string> pairs = truth.touching_pairs(kSmall);
    const std::array counts = {pairs.size(), count_kept(Setter(font), pairs),
                               count_kept(Setter(font, "-calt"), pairs)};
    std::cout << std::format("{}: of {} pairs, {} touch, and {} without calt\n",
                             file.stem().string(), counts[0], counts[1], counts[2])
              << std::flush;
    std::ranges::transform(totals, counts, totals.begin(), std::plus());
  }
  std::cout << std::format("Of {} pairs, {} touch, and {} without calt\n", totals[0], totals[1],
                           totals[2]);
  EXPECT_GE(std::min(totals[1], totals[2]), 0.95 * totals[0]);
}

}  // namespace
}  // namespace fewfont
