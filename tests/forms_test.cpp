// The forms of a handwritten character, and how they take turns.
#include <format>
#include <set>

#include "core/font/unencoded.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "core/tracing/crossings.h"
#include "core/tracing/topology.h"
#include "finishing/forms/difference.h"
#include "finishing/forms/distortion.h"
#include "finishing/forms/form_maker.h"
#include "finishing/forms/handwritten.h"
#include "input/fonts/font_file.h"
#include "input/read_samples.h"
#include "input/template/characters.h"
#include "pipeline/make_font.h"
#include "pipeline/resource_files.h"
#include "platform/pack_file.h"
#include "support/drafts.h"
#include "support/photos.h"
#include "support/shaper.h"
#include "support/studio.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHand = "Handlee Regular";
constexpr std::u32string_view kLetters = U"HOARaegn";

Resources resources() {
  static const Model model = read_model(shipped_model());
  return {model, library()};
}

Samples samples_of(std::string_view face, std::u32string_view characters = kLetters) {
  return {glyphs_of(face, characters), SampleFont{.units_per_em = 1000}};
}

DraftFont font_from(Samples samples, const GenerateOptions& options) {
  Typeface typeface(resources(), std::move(samples));
  return make_font(typeface, options, FontFormat::kTrueType).draft;
}

const DraftFont& hand() {
  static const DraftFont font = font_from(samples_of(kHand), {.text = charset("ascii") + U"éíçø"});
  return font;
}

const Glyph& form(const DraftFont& font, char32_t c, std::size_t number) {
  return *font.find(forms_of(font, {&c, 1}).at(number));
}

float difference_of(const Glyph& a, const Glyph& b) {
  return difference(EdgePlaces(a.outline), EdgePlaces(b.outline));
}

/// With another copy of each, which differs by the strength.
Samples repeated(Samples samples, float strength) {
  Random random(7);
  for (const Glyph& glyph : samples.glyphs)
    samples.repeats.push_back(Distortion(glyph, {}, true, random).applied(strength));
  return samples;
}

void expect_repeated_characters_differ(const Shaper& shaper, std::u32string_view text) {
  const std::vector<ShapedGlyph> glyphs = shaper.shaped(text);
  ASSERT_EQ(glyphs.size(), text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t next = text.find(text[i], i + 1);
    if (text[i] == ' ' || next > i + 6 || next >= text.size()) continue;
    EXPECT_NE(glyphs[i].id, glyphs[next].id) << to_utf8(text) << " at " << i;
  }
}

TEST(Difference, IsHowFarEdgesLieApart) {
  const EdgePlaces disc({circle({0, 0}, 100)});
  EXPECT_NEAR(difference(disc, EdgePlaces({circle({500, 30}, 100)})), 0, 1e-3);
  EXPECT_NEAR(difference(disc, EdgePlaces({circle({0, 0}, 110)})), 10.0 / 210, 3e-3);
}

TEST(Handwritten, TellsHandsFromPrintInFontsAndPictures) {
  const Workspace workspace;
  const auto check = [&](std::string_view face, std::u32string_view characters, bool is_hand) {
    const std::vector<Glyph> glyphs = glyphs_of(face, characters);
    EXPECT_EQ(is_handwritten(glyphs, 1000), is_hand) << face;
    std::vector<Path> files;
    for (const Glyph& glyph : glyphs) {
      files.push_back(workspace.write(std::format("U+{:04X}.png", std::uint32_t{glyph.character}),
                                      png_of(picture_of(glyph.outline, 0.1F))));
    }
    EXPECT_EQ(is_handwritten(read_samples(files).glyphs, 100), is_hand) << face << " in pictures";
  };
  for (const char* face : {"Roboto", "Nunito Regular", "Baloo 2 Bold", "EB Garamond Regular",
                           "Merriweather Italic", "Arvo", "Roboto Mono Thin"})
    check(face, kLetters, false);
  for (const char* face : {"Handlee Regular", "Kalam Light", "Dancing Script Regular",
                           "Shadows Into Light", "Nanum Pen Script"})
    check(face, kLetters, true);
  for (const char* face : {"Noto Sans CJK SC", "Noto Serif CJK SC", "Long Cang Regular"})
    check(face, U"永国道家新然清把", face[0] == 'L');
  for (const char* face : {"NanumMyeongjo", "NanumSquareRound Bold", "Gaegu Regular"})
    check(face, U"가노를밥의한일생", face[0] == 'G');
}

TEST(Forms, AreThreeForAHandAndOneForPrintUnlessAsked) {
  const auto count = [](Samples samples, std::optional<int> variants) {
    return forms_of(font_from(std::move(samples), {.text = U"l", .variants = variants}), U"l")
        .size();
  };
  for (const char32_t c : std::u32string(U"aZ7éø")) EXPECT_EQ(forms_of(hand(), {&c, 1}).size(), 3);
  EXPECT_EQ(forms_of(hand(), U"?").size(), 1);
  EXPECT_EQ(count(samples_of("Nunito Regular"), {}), 1);
  EXPECT_EQ(count(samples_of("Nunito Regular"), 2), 2);
  EXPECT_EQ(count(samples_of(kHand), 1), 1);
  EXPECT_EQ(count(samples_of(kHand), 6), 6);
  EXPECT_THROW(count(samples_of(kHand), 0), Error);
  // Copies that are alike were printed, whatever they look like.
  EXPECT_EQ(count(repeated(samples_of(kHand), 0), {}), 1);
}

TEST(Forms, KeepTheirWeightAndTheirCounters) {
  for (const char32_t c : charset("ascii")) {
    for (const char32_t key : forms_of(hand(), {&c, 1}).substr(1)) {
      SCOPED_TRACE(name_in(hand(), key));
      const Outline first = without_overlaps(hand().find(c)->outline);
      const Outline& other = hand().find(key)->outline;
      EXPECT_NEAR(stroke_width(other) / stroke_width(first), 1, 0.04);
      EXPECT_FALSE(has_crossings(other, 0.5F));
      EXPECT_EQ(topology_of(other), topology_of(first));
    }
  }
}

TEST(Forms, AreTheOwnRepeatsFirstAndThenDifferAsThoseDo) {
  for (const float strength : {0.15F, 0.3F}) {
    const Samples samples = repeated(samples_of(kHand), strength);
    const DraftFont font = font_from(samples, {.text = U"bdhksuwy"});
    for (const Glyph& repeat : samples.repeats)
      EXPECT_GT(shared_ink(form(font, repeat.character, 1).outline, repeat.outline), 0.99);
    const float own = variation_of(samples.glyphs, samples.repeats).value_or(0);
    for (const auto& [a, b] : {std::pair(0, 1), {0, 2}, {1, 2}}) {
      float mean = 0;
      for (const char32_t c : std::u32string(U"bdhksuwy"))
        mean += difference_of(form(font, c, a), form(font, c, b)) / 8;
      EXPECT_NEAR(mean / own, 1, 0.2) << strength << ": " << a << ", " << b;
    }
  }
}

TEST(Forms, OfRepeatsAreRestyled) {
  const DraftFont font =
      font_from(repeated(samples_of(kHand), 0.2F), {.text = U"l", .styling = {.weight = 160}});
  EXPECT_NEAR(stroke_width(form(font, 'n', 1).outline) / stroke_width(form(font, 'n', 0).outline),
              1, 0.05);
}

TEST(Forms, DoNotDependOnTheOtherCharacters) {
  for (const char32_t c : std::u32string(U"Zíçø")) {
    const DraftFont alone = font_from(samples_of(kHand), {.text = std::u32string{c}});
    for (const int i : {1, 2}) {
      EXPECT_EQ(form(alone, c, i).outline, form(hand(), c, i).outline) << describe_character(c);
      EXPECT_EQ(form(alone, c, i).advance, form(hand(), c, i).advance);
    }
  }
}

TEST(Forms, LeaveTheEndsOfAJoinedLetterInPlace) {
  const KeyGlyphs keys{glyphs_of("Sacramento", U"Hacemnux"), {}};
  const FormSettings settings{.count = 3, .variation = 0.03F, .is_joined = true};
  for (const Glyph& glyph : glyphs_of("Sacramento", U"acemnu")) {
    for (const Glyph& other : FormMaker(settings, keys, 1000).further_forms(glyph)) {
      EXPECT_EQ(other.advance, glyph.advance);
      EXPECT_NEAR(bounds(other.outline).left, bounds(glyph.outline).left, 2);
      EXPECT_NEAR(bounds(other.outline).right, bounds(glyph.outline).right, 2);
      EXPECT_GT(difference_of(other, glyph), 0.005);
    }
  }
}

TEST(Turns, MakeNeighboursAndNearNeighboursDiffer) {
  const Shaper shaper(to_bytes(hand(), FontFormat::kTrueType));
  for (const std::u32string_view text : {U"all see banana", U"Mississippi bookkeeper", U"a a, a",
                                         U"that else ever error", U"1000 2020", U"élevée"})
    expect_repeated_characters_differ(shaper, text);
  const std::vector<ShapedGlyph> plain = shaper.shaped(U"ll", "en", "-calt");
  EXPECT_EQ(plain[0].id, plain[1].id);
}

TEST(Turns, KeepKerningAndAccentsOnEveryForm) {
  const Shaper shaper(to_bytes(hand(), FontFormat::kOpenType));
  ASSERT_LT(hand().kerning.between('T', 'o'), 0);
  EXPECT_EQ(shaper.kerning('T', 'o'), hand().kerning.between('T', 'o'));
  // There is no q with an acute, so the mark stays a glyph, which takes no turn.
  const std::vector<ShapedGlyph> glyphs = shaper.shaped(U"q\u0301q\u0301q\u0301");
  for (std::size_t i = 0; i < 3; ++i) {
    const char32_t key = form(hand(), 'q', i).character;
    EXPECT_EQ(glyphs[2 * i].id, hand().glyph_id(key));
    EXPECT_EQ(glyphs[2 * i + 1].at - glyphs[2 * i].at,
              hand().anchors.at(key).front().at - hand().anchors.at(0x301).front().at);
    EXPECT_EQ(hand().composites.at(form(hand(), U'é', i).character).front().character,
              form(hand(), 'e', i).character);
  }
}

TEST(Turns, AreTakenByTheCommonestSyllablesAndIdeographs) {
  const DraftFont font =
      font_from(samples_of("Gaegu Regular", U"가노를밥의한"), {.text = U"하나뷁妈谢鼹こご"});
  EXPECT_EQ(forms_of(font, U"뷁").size() + forms_of(font, U"鼹").size(), 2);
  EXPECT_EQ(form(font, U'妈', 2).advance, form(font, U'妈', 0).advance);
  const Shaper shaper(to_bytes(font, FontFormat::kTrueType));
  for (const std::u32string_view text : {U"하하하 하나하나", U"谢谢妈妈", U"ここごご"})
    expect_repeated_characters_differ(shaper, text);
}

TEST(Turns, AreNotAddedToAnExtendedFont) {
  const Workspace workspace;
  workspace.write("in.ttf", font_of(library_face(kHand), charset("ascii")));
  const Outcome outcome =
      workspace.fewfont({"generate", "in.ttf", "--text", "é", "--variants", "3", "-o", "out.ttf"});
  ASSERT_THAT(outcome, Succeeds());
  EXPECT_THAT(outcome.output, HasSubstr("has one form of each character"));
  const std::vector<ShapedGlyph> glyphs = Shaper(workspace.read("out.ttf")).shaped(U"ll");
  EXPECT_EQ(glyphs[0].id, glyphs[1].id);
}

TEST(RunningText, KeepsItsPlacesAndItsWordSpace) {
  Samples samples = repeated({glyphs_of(kHand, kLetters), {}}, 0.2F);
  samples.writing = {.space_advance = 444};
  const DraftFont font = font_from(samples, {.text = U"l"});
  EXPECT_EQ(font.find(' ')->advance, 444);
  for (const Glyph& sample : samples.glyphs) {
    EXPECT_EQ(font.find(sample.character)->outline, sample.outline);
    EXPECT_EQ(font.find(sample.character)->advance, sample.advance);
  }
  for (const Glyph& repeat : samples.repeats)
    EXPECT_EQ(form(font, repeat.character, 1).advance, repeat.advance);
}

TEST(RepeatingTemplate, KeepsACharactersBoxesOnOnePage) {
  EXPECT_THAT(with_repeats({U"ab"}, 3), testing::ElementsAre(U"aaabbb"));
  const std::vector<std::u32string> pages = with_repeats({charset("ascii")}, 3);
  ASSERT_EQ(pages.size(), 3);
  for (const std::u32string& page : pages) EXPECT_EQ(3 * distinct(page).size(), page.size());
}

class FormsInStudio : public StudioTest {
 protected:
  std::size_t forms_of_n() {
    std::set<int> ids;
    for (const ShapedGlyph& glyph : Shaper(preview("n")).shaped(U"nnnnnn")) ids.insert(glyph.id);
    return ids.size();
  }
};

TEST_F(FormsInStudio, FollowTheSettingWhichIsKept) {
  upload({{"hand.ttf", font_of(library_face(kHand), kLetters)}});
  EXPECT_EQ(forms_of_n(), 3);
  set({{"variants", 2}, {"join", false}});
  restart();
  EXPECT_EQ(state()["settings"]["join"], false);
  EXPECT_EQ(forms_of_n(), 2);
  set({{"variants", nullptr}});
  EXPECT_EQ(forms_of_n(), 3);
  EXPECT_NE(
      ask("edit", {{"id", "x"}, {"kind", "settings"}, {"settings", {{"variants", 7}}}}).status,
      200);
}

TEST_F(FormsInStudio, ComeFromATemplatesRepeatsAsOnTheCommandLine) {
  Random random(1);
  const std::u32string boxes = U"HHOOaaeeggnn";
  const Path photo = workspace.write(
      "sheet.jpg",
      photographed(filled_template(boxes, boxes, {library_face(kHand)}, random), {}, random));
  Typeface typeface(resources(), read_samples({&photo, 1}, library()));
  ASSERT_EQ(characters_of(typeface.samples().repeats), distinct(boxes));
  const DraftFont font = preview_font(typeface, U"g", {.variants = 2});
  // The copies stand alike in the em.
  EXPECT_GT(shared_ink(form(font, 'g', 0).outline, form(font, 'g', 1).outline), 0.5);
  EXPECT_NEAR(form(font, 'g', 1).advance / form(font, 'g', 0).advance, 1, 0.15);

  upload({{"sheet.jpg", workspace.read("sheet.jpg")}});
  set({{"variants", 2}});
  restart();
  const auto glyphs_in = [](const std::string& bytes) {
    return FontFile("font", bytes).table("glyf");
  };
  EXPECT_TRUE(glyphs_in(preview("g")) == glyphs_in(to_bytes(font, FontFormat::kTrueType)));
}

}  // namespace
}  // namespace fewfont
