// Notes and cluttered sheets, scanned flat. Photos of notes are in note_photos_test.cpp.
#include "support/notes.h"

#include "core/base/median.h"
#include "core/font/lettering.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/misread.h"
#include "input/images/filters.h"
#include "input/notes/note.h"
#include "pipeline/resource_files.h"
#include "support/reading.h"
#include "support/wrong_cells.h"

namespace fewfont {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::u32string_view kText =
    U"We walked through the garden every morning and came home with bread and apples. The children "
    U"remember that summer very well and often speak about the village by the river";

class Notes : public SampleTest {
 protected:
  WrittenNote write(std::u32string_view text, const Face& hand) {
    WrittenNote note = written_note(
        text, {hand}, [](char32_t, char32_t) { return 0.0F; }, Stationery::kPlain, random);
    scan(note.lightness);
    return note;
  }
  void scan(const Field& page) const { workspace.write("page.png", png_of(averaged(page, 2, 2))); }

  Samples aligned(std::u32string_view text) const {
    return read_samples(std::array{workspace / "page.png"}, library(),
                        std::array{std::u32string(text)}, OnDoubt::kRefuse, PixelArt::kKept,
                        &shipped_segmenter());
  }

  const Face& face = library_face("Handlee Regular");
  Random random{1};
};

float height_of(const Glyph& glyph) {
  return bounds(glyph.outline).height();
}

TEST_F(Notes, GiveTheirBaselineSpacingAndRepeats) {
  const WrittenNote note = write(kText, face);
  const Samples samples = aligned(kText);
  EXPECT_GE(samples.glyphs.size(), 0.7 * note.copies.size());
  EXPECT_THAT(characters_of(wrongly_cut(samples.glyphs, note)), IsEmpty());
  EXPECT_GE(std::ranges::count(samples.repeats, U'e', &Glyph::character), 2);
  ASSERT_TRUE(samples.writing);
  EXPECT_FALSE(samples.writing.value_or(SampleWriting()).is_joined);

  std::vector<float> scales;
  for (const Glyph& glyph : samples.glyphs)
    scales.push_back(height_of(glyph) / height_of(face.glyph(glyph.character)));
  const float scale = median(scales);
  for (const Glyph& glyph : samples.glyphs) {
    if (!is_letter(glyph.character)) continue;
    const Glyph truth = face.glyph(glyph.character);
    SCOPED_TRACE(describe_character(glyph.character));
    EXPECT_NEAR(bounds(glyph.outline).bottom, scale * bounds(truth.outline).bottom, 90);
    EXPECT_NEAR(glyph.advance, scale * truth.advance, 130);
  }
  // The page's spaces are one small letter wide.
  EXPECT_NEAR(samples.writing.value_or(SampleWriting()).space_advance,
              scale * face.glyph('n').advance, 120);
}

TEST_F(Notes, ThatAreJoinedUpSaySo) {
  write(kText, library_face("Sacramento"));
  EXPECT_TRUE(aligned(kText).writing.value_or(SampleWriting()).is_joined);
}

TEST_F(Notes, LoseOnlyTheWordsThatTheirTextGetsWrong) {
  const WrittenNote note = write(std::u32string(U"Dear Jo, ") + std::u32string(kText), face);
  // A word is misread, one is left out, one is added, and the sentences have changed places.
  const Samples samples = aligned(
      U"The children remember that winter very well and speak about the village by the river We "
      U"walked through the zigzag garden every morning and came home with bread and apples.");
  const std::u32string taken = characters_of(samples.glyphs);
  ASSERT_FALSE(taken.contains('z'));
  EXPECT_GE(taken.size(), 17);
  EXPECT_THAT(characters_of(wrongly_cut(samples.glyphs, note)), IsEmpty());
  EXPECT_THAT(samples.notes, testing::Contains(HasSubstr("'z'")));
}

TEST_F(Notes, AreRefusedWithAnotherText) {
  write(kText, face);
  EXPECT_THAT(
      [&] {
        aligned(U"Pack my box with five dozen liquor jugs before it gets too late for lunch");
      },
      testing::ThrowsMessage<Misread>(HasSubstr("characters were found on the page")));
  scan(Field(800, 800, 1));
  EXPECT_THAT([&] { aligned(kText); }, testing::ThrowsMessage<Misread>(HasSubstr("only 0 of")));
}

TEST_F(Notes, MayBeSheetsWithClutter) {
  Field page = written_page({U"ABCDEFG", U"HKLMNPR"}, {face}, Stationery::kPlain, random);
  const Field clutter = a4_page([](cairo_t* canvas) {
    for (int i = 0; i < 12; ++i) {
      const Point at = {20.0F + 14 * i, 275};
      fill(canvas, {circle(at, 3), reversed(circle(at, 2.4F))});
    }
    for (const float x : {10, 180}) {
      fill(canvas,
           {rectangle({x, 170}, {x + 14, 184}), reversed(rectangle({x + 2, 172}, {x + 12, 182})),
            rectangle({x + 4, 174}, {x + 10, 180})});
    }
    fill(canvas, lettering(library(), U"Sheet 1 of 3", {60, 190}, 4));
  });
  std::ranges::transform(page.values, clutter.values, page.values.begin(), std::multiplies());
  scan(page);
  const std::vector<Glyph> glyphs = aligned(U"ABCDEFGHKLMNPR").glyphs;
  EXPECT_GE(glyphs.size(), 12);
  EXPECT_EQ(to_utf8(wrong_cells(glyphs, face, characters_of(glyphs), 0.05F)), "");
}

TEST_F(Notes, TakeTheirTextFromAFileAndShowWhatWasTaken) {
  write(kText, face);
  workspace.write("says.txt", "\xEF\xBB\xBF" + to_utf8(kText) + "\r\n");
  ASSERT_THAT(workspace.fewfont({"generate", "page.png", "--says-file", "says.txt", "--text", "q",
                                 "-o", "a.ttf"}),
              Succeeds());
  ASSERT_THAT(workspace.fewfont(
                  {"generate", "page.png", "--says", to_utf8(kText), "--text", "q", "-o", "b.ttf"}),
              Succeeds());
  EXPECT_TRUE(workspace.read("a-found.png").starts_with("\x89PNG"));
  EXPECT_EQ(workspace.read("a-found.png"), workspace.read("b-found.png"));
  workspace.write("bad.txt", "caf\xE9");
  EXPECT_THAT(workspace.fewfont({"generate", "page.png", "--says-file", "bad.txt", "-o", "c.ttf"}),
              FailsSaying("bad.txt"));
}

TEST(Prose, IsToldFromAListOfCharacters) {
  EXPECT_TRUE(is_prose(kText));
  for (const std::u32string_view list :
       {U"H O A R a e g n", U"ABCDEFG HIJKLMN OPQRSTU", U"Aa Bb Cc Dd", U"a a a b b b"})
    EXPECT_FALSE(is_prose(list)) << to_utf8(list);
}

}  // namespace
}  // namespace fewfont
