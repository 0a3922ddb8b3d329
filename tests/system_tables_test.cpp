// The tables by which systems choose and set a font: its pitch, its lines and its code pages.
#include <hb.h>

#include "core/text/charsets.h"
#include "input/fonts/font_file.h"
#include "output/extending/table_bytes.h"
#include "output/formats.h"
#include "output/tables/names.h"
#include "output/tables/sfnt.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr int kWinAscent = 74;
constexpr int kWinDescent = 76;

class SystemTables : public testing::Test {
 protected:
  FontFile generate(const std::string& text, const std::string& output = "out.ttf",
                    std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"generate", "in.ttf", "--text", text, "-o", output});
    const Outcome outcome = workspace.fewfont(options);
    EXPECT_THAT(outcome, Succeeds());
    said = outcome.output;
    return FontFile(workspace / output);
  }

  /// An ASCII font whose line reaches so far above its H, as a share of that. Returns its tables.
  FontTables write_with_headroom(float headroom) const {
    const FontFile font("", font_of(library_face("Arvo"), charset("ascii")));
    FontTables tables = font.tables();
    set_u16(tables["OS/2"], kWinAscent,
            std::lround((1 + headroom) * bounds(font.glyph('H').outline).top));
    workspace.write("in.ttf", to_sfnt(tables));
    return tables;
  }

  Workspace workspace;
  std::string said;
};

TEST_F(SystemTables, AFontOf26CharactersIsExtendedAndASmallerOneRebuilt) {
  const std::u32string capitals = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  workspace.write("in.ttf", font_of(library_face("Arvo"), capitals));
  generate("a");
  EXPECT_THAT(said, HasSubstr("characters added"));
  workspace.write("in.ttf", font_of(library_face("Arvo"), capitals.substr(1)));
  EXPECT_EQ(generate("a").name(NameId::kFamily), "out");
}

TEST_F(SystemTables, NewAccentsFitTheOldLine) {
  FontTables before = write_with_headroom(0.14F);
  const FontFile font = generate("ÉÅÜçé한");
  FontTables after = font.tables();
  EXPECT_EQ(after["OS/2"].substr(68, 10), before["OS/2"].substr(68, 10));
  EXPECT_EQ(after["hhea"].substr(4, 6), before["hhea"].substr(4, 6));
  for (const char32_t c : std::u32string(U"ÉÅÜçé한")) {
    EXPECT_LE(bounds(font.glyph(c).outline).top, u16_at(after["OS/2"], kWinAscent));
    EXPECT_GE(bounds(font.glyph(c).outline).bottom, -u16_at(after["OS/2"], kWinDescent));
  }
  const Outline e = font.glyph('E').outline;
  const Outline accented = font.glyph(U'É').outline;
  ASSERT_EQ(accented.size(), e.size() + 1);
  EXPECT_GT(bounds({accented.front()}).top, 0.9 * bounds(e).top);
  EXPECT_GT(bounds({accented.back()}).bottom, bounds({accented.front()}).top);
  EXPECT_THAT(said, HasSubstr("flattened to fit"));
  EXPECT_THAT(said, Not(HasSubstr("grows")));
}

TEST_F(SystemTables, ALineWithNoRoomGrowsJustEnough) {
  FontTables before = write_with_headroom(-0.15F);
  // One ratio and one group, with the ink at 100 pixels to the em.
  before["VDMX"] = Bytes().u16s({1, 1, 1, 0x0101, 0x0101, 12, 1, 0x6464, 100, 60, -90}).data();
  workspace.write("in.ttf", to_sfnt(before));
  const FontFile font = generate("É");
  FontTables after = font.tables();
  const float top = bounds(font.glyph(U'É').outline).top;
  EXPECT_NEAR(u16_at(after["OS/2"], kWinAscent), top, 3);
  EXPECT_EQ(after["OS/2"].substr(68, 6), before["OS/2"].substr(68, 6));
  EXPECT_NEAR(i16_at(after["VDMX"], 18), 100 * top / font.units_per_em(), 1);
  EXPECT_EQ(i16_at(after["VDMX"], 20), -90);
  EXPECT_THAT(said, HasSubstr("grows by"));
}

TEST_F(SystemTables, AMonospacedFontStaysOneWithHangulAndHan) {
  std::vector<Glyph> glyphs = FontFile("", font_of(library_face("Arvo"), U"HOARaegn")).glyphs();
  workspace.write("in.ttf", font_of(glyphs));
  EXPECT_EQ(number_at(generate("im한永").tables()["post"], 12, 4), 0);
  for (Glyph& glyph : glyphs) glyph.advance = 601;
  workspace.write("in.ttf", font_of(glyphs));
  const FontFile font = generate("im한永、ㄱ…");
  FontTables tables = font.tables();
  EXPECT_EQ(font.glyph(U'한').advance, 1202);
  EXPECT_EQ(number_at(tables["post"], 12, 4), 1);
  EXPECT_EQ(u16_at(tables["OS/2"], 2), 601);
  EXPECT_EQ(number_at(tables["OS/2"], 35, 1), 9);  // PANOSE
}

TEST_F(SystemTables, HangulAndHanTakeOneEmInUprightLines) {
  for (const std::u32string& samples : {std::u32string(U"HOARaegn"), charset("ascii")}) {
    workspace.write("in.ttf", font_of(library_face("Arvo"), samples));
    EXPECT_FALSE(generate("é").has_table("vmtx"));
    for (const char* output : {"out.ttf", "out.otf"}) {
      const FontFile file = generate("한永", output);
      const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob(
          hb_blob_create_from_file((workspace / output).c_str()), hb_blob_destroy);
      const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face(
          hb_face_create(blob.get(), 0), hb_face_destroy);
      const std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> font(hb_font_create(face.get()),
                                                                        hb_font_destroy);
      const int id = file.glyph_ids().at(U'永');
      const float em = file.units_per_em();
      hb_position_t x = 0;
      hb_position_t origin = 0;
      hb_font_get_glyph_v_origin(font.get(), id, &x, &origin);
      EXPECT_EQ(hb_font_get_glyph_v_advance(font.get(), id), -em);
      EXPECT_NEAR(bounds(file.glyph(U'永').outline).centre().y, origin - em / 2, 0.05 * em);
      if (has_checker("ots-sanitize")) {
        EXPECT_THAT(workspace.run({"ots-sanitize", output}), Succeeds());
      }
    }
  }
}

TEST_F(SystemTables, HanKeepsItsRegion) {
  DraftFont font = finished_font("Noto Sans CJK SC", U"永天下人", U"");
  font.family = "A";
  font.regions = {HanRegion::kTraditional};
  workspace.write("in.ttf", to_bytes(font, FontFormat::kTrueType));
  for (const char* way : {"--extend", "--no-extend"}) {
    EXPECT_THAT(generate("山", "out.ttf", {way}).facts().regions,
                ElementsAre(HanRegion::kTraditional));
    EXPECT_THAT(generate("汉", "out.ttf", {way}).facts().regions,
                ElementsAre(HanRegion::kSimplified, HanRegion::kTraditional));
  }
  font.local_family = "天下";
  EXPECT_EQ(name_records(font).front().language, 0x404);  // Taiwan
}

TEST(HanRegions, AreTheFewestThatHoldTheCharacters) {
  EXPECT_THAT(han_regions(U"abc"), ElementsAre());
  EXPECT_THAT(han_regions(U"汉语天"), ElementsAre(HanRegion::kSimplified));
  EXPECT_THAT(han_regions(U"漢語天體"), ElementsAre(HanRegion::kTraditional));
  EXPECT_THAT(han_regions(U"東京の国"), ElementsAre(HanRegion::kJapanese));
  EXPECT_THAT(han_regions(U"大韓民國한"), ElementsAre(HanRegion::kKorean));
  EXPECT_THAT(han_regions(U"𠀀"), ElementsAre(HanRegion::kSimplified));
}

}  // namespace
}  // namespace fewfont
