// Adding glyphs to whole fonts. The hinted ones come from the environment and from Debian.
#include <ft2build.h>
#include FT_FREETYPE_H

#include <format>

#include "core/base/random.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "output/extending/cff_reading.h"
#include "output/extending/extension.h"
#include "output/extending/table_bytes.h"
#include "output/tables/cmap.h"
#include "output/tables/sfnt.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::u32string_view kAdded = U"永가힣𠀀";
constexpr const char* kHintedCff = "/usr/share/fonts/opentype/urw-base35/NimbusRoman-Italic.otf";
constexpr const char* kVariable = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";

DraftFont additions() {
  DraftFont font;
  font.terms.copyright = "Ours";
  for (const char32_t c : kAdded)
    font.glyphs.push_back({c, {rectangle({50, -400}, {850, 1400})}, 900});
  return font;
}

/// The hinted bitmap and advance of each of the characters, at two sizes.
std::string pixels_of(const Path& file, std::u32string_view characters) {
  FT_Library freetype = nullptr;
  FT_Face face = nullptr;
  EXPECT_EQ(FT_Init_FreeType(&freetype) + FT_New_Face(freetype, file.c_str(), 0, &face), 0);
  std::string all;
  for (const int size : {11, 32}) {
    FT_Set_Pixel_Sizes(face, 0, size);
    for (const char32_t c : characters) {
      EXPECT_EQ(FT_Load_Char(face, c, FT_LOAD_RENDER | FT_LOAD_NO_AUTOHINT), 0);
      const FT_GlyphSlotRec& glyph = *face->glyph;
      all += std::format("{} {} {}", glyph.advance.x, glyph.bitmap_left, glyph.bitmap_top);
      all.append(glyph.bitmap.buffer,
                 glyph.bitmap.buffer + std::size_t{1} * glyph.bitmap.rows * glyph.bitmap.pitch);
    }
  }
  FT_Done_FreeType(freetype);
  return all;
}

FontTables own_tables(FontFormat format) {
  return FontFile("own", to_bytes(finished_font("Arvo", U"HOAVTaegn", U"é"), format)).tables();
}

/// With its glyphs shared between two subfonts, and with metrics for upright lines.
std::string cid_keyed_font() {
  FontTables tables = own_tables(FontFormat::kOpenType);
  CffFont cff = read_cff(tables["CFF "]);
  cff.subfonts = {{{}, cff.top.private_dictionary, {"\x0B"}}, {{}, cff.top.private_dictionary, {}}};
  cff.subfonts[0].private_dictionary.set(CffKey::kNominalWidth, {300});
  cff.top.dictionary = {};
  cff.top.dictionary.set(CffKey::kRegistry,
                         {cff.string_number("Adobe"), cff.string_number("Identity"), 0});
  Bytes vertical;
  for (std::size_t i = 0; i < cff.charset.size(); ++i) {
    cff.charset[i] = static_cast<int>(3 * i);
    cff.subfont_of_glyph.push_back(i < 3 ? 0 : 1);
    vertical.u16s({1111, 100});
  }
  tables["CFF "] = cff.table().data();
  tables["vhea"] = tables["hhea"];
  set_u16(tables["vhea"], 10, 1111);
  set_u16(tables["vhea"], 34, std::ssize(cff.charset));
  tables["vmtx"] = vertical.data();
  return to_sfnt(tables);
}

class Extending : public testing::Test {
 protected:
  std::string shaped(const Path& font, const std::string& option) const {
    const Outcome outcome =
        workspace.run({in_project(".env/bin/hb-shape"), font, "--text-file=text.txt", option});
    EXPECT_THAT(outcome, Succeeds());
    return outcome.output;
  }

  /// Checks what holds for every extension, and returns the new file.
  Path extend(const Path& file, FontFormat format, const DraftFont& draft = additions()) {
    const FontFile old(file);
    const Extension extension = extended(old, draft, format);
    notes = extension.notes;
    const Path out = workspace.write("out", extension.bytes);
    const FontFile font(out);
    const float scale = old.units_per_em() / 1000;
    for (const char32_t c : kAdded) {
      EXPECT_NEAR(font.glyph(c).advance, 900 * scale, 0.5);
      EXPECT_NEAR(bounds(font.glyph(c).outline).left, 50 * scale, 0.5);
      EXPECT_NEAR(bounds(font.glyph(c).outline).top, 1400 * scale, 0.5);
    }
    workspace.write("text.txt", "AVATAR Tan, office\n" + to_utf8(charset("ascii")));
    EXPECT_EQ(shaped(out, "--no-glyph-names"), shaped(file, "--no-glyph-names"));
    if (has_checker("ots-sanitize")) {
      EXPECT_THAT(workspace.run({"ots-sanitize", out}), Succeeds());
    }
    return out;
  }

  void expect_untouched(const Path& file, FontFormat format) {
    SCOPED_TRACE(file);
    const Path out = extend(file, format);
    const FontFile old(file);
    const FontFile font(out);
    EXPECT_TRUE(pixels_of(out, old.characters()) == pixels_of(file, old.characters()));
    // A font without vertical metrics gets them with its first Hangul or Han.
    const char* direction = old.has_table("vmtx") ? "--direction=ttb" : "--direction=ltr";
    EXPECT_EQ(shaped(out, direction), shaped(file, direction));
    EXPECT_EQ(font.glyph_count(), old.glyph_count() + kAdded.size());
    for (int id = 0; id < old.glyph_count(); ++id)
      ASSERT_EQ(font.glyph_name(id), old.glyph_name(id));
    FontTables before = old.tables();
    FontTables after = font.tables();
    for (const char* tag : {"GDEF", "GPOS", "GSUB", "kern", "cvt ", "fpgm", "prep", "gasp"})
      EXPECT_TRUE(after[tag] == before[tag]) << tag;
    EXPECT_EQ(slice(after["hhea"], 4, 6), slice(before["hhea"], 4, 6));  // the line's metrics
    EXPECT_EQ(slice(after["OS/2"], 68, 6), slice(before["OS/2"], 68, 6));
    EXPECT_NEAR(u16_at(after["OS/2"], 74), 1.4 * old.units_per_em(), 1);  // where Windows clips
    EXPECT_NE(number_at(after["OS/2"], 46, 4) & 1 << (56 - 32), 0);       // Hangul syllables
    EXPECT_NE(number_at(after["OS/2"], 78, 4) & 1 << 19, 0);              // the Korean code page
    EXPECT_EQ(font.name(NameId::kPostScriptName), old.name(NameId::kPostScriptName));
    EXPECT_THAT(font.name(NameId::kCopyright), testing::StartsWith(old.name(NameId::kCopyright)));
    EXPECT_THAT(font.name(NameId::kCopyright), testing::EndsWith("Ours"));
  }

  static std::string refusal(const FontTables& tables, const DraftFont& draft = additions()) try {
    extended(FontFile("in", to_sfnt(tables)), draft, FontFormat::kWoff2);
    return "it was extended";
  } catch (const Error& error) {
    return error.what();
  }

  Workspace workspace;
  std::vector<std::string> notes;
};

TEST_F(Extending, LeavesHintedTrueTypeAsItWas) {
  for (const char* name : {"DejaVuSans.ttf", "Ubuntu-R.ttf", "SourceCodePro-It.ttf"})
    expect_untouched(in_project(".env/fonts") / name, FontFormat::kTrueType);
}

TEST_F(Extending, LeavesHintedCffAsItWas) {
  if (!has_packaged_file(kHintedCff)) GTEST_SKIP() << "fonts-urw-base35 is not installed";
  expect_untouched(kHintedCff, FontFormat::kOpenType);
}

TEST_F(Extending, LeavesCidKeyedCffAsItWas) {
  expect_untouched(workspace.write("in.otf", cid_keyed_font()), FontFormat::kOpenType);
  workspace.write("text.txt", "가");
  EXPECT_THAT(shaped("out", "--direction=ttb"), HasSubstr("+0,-1111"));
}

TEST_F(Extending, LeavesAVariableFontVarying) {
  if (!has_packaged_file(kVariable)) GTEST_SKIP() << "fonts-inter-variable is not installed";
  const Path out = extend(kVariable, FontFormat::kTrueType);
  EXPECT_THAT(notes, Contains(HasSubstr("do not vary")));
  const auto drawn_black = [&](const Path& font) {
    return workspace
        .run({in_project(".env/bin/hb-shape"), font, "--text-file=text.txt",
              "--variations=wght=900", "--show-extents"})
        .output;
  };
  EXPECT_EQ(drawn_black(out), drawn_black(kVariable));
  EXPECT_NE(drawn_black(out), shaped(out, "--show-extents"));
  workspace.write("text.txt", to_utf8(kAdded));
  EXPECT_EQ(drawn_black(out), shaped(out, "--show-extents"));
  EXPECT_THROW(extended(FontFile(kVariable), additions(), FontFormat::kOpenType), Error);
}

TEST_F(Extending, ConvertsOutlinesAndSaysWhatThatDrops) {
  const Path cff = workspace.write("in.otf", to_sfnt(own_tables(FontFormat::kOpenType)));
  for (const auto& [file, format] :
       {std::pair{cff, FontFormat::kTrueType},
        {in_project(".env/fonts/Ubuntu-R.ttf"), FontFormat::kOpenType}}) {
    const FontFile old(file);
    const FontFile font(extend(file, format));
    EXPECT_EQ(font.has_table("CFF "), format == FontFormat::kOpenType);
    EXPECT_NE(font.has_table("glyf"), font.has_table("CFF "));
    EXPECT_THAT(notes, Contains(HasSubstr("drops their hints")));
    for (const char32_t c : std::u32string_view(U"HOgé")) {
      EXPECT_GT(shared_ink(font.glyph(c).outline, old.glyph(c).outline), 0.97);
      EXPECT_EQ(font.glyph_name(font.glyph_ids()[c]), old.glyph_name(old.glyph_ids()[c]));
    }
  }
}

TEST_F(Extending, RenamesOnlyTheFamily) {
  DraftFont draft = additions();
  draft.family = "My Game";
  const FontFile font(
      extend(in_project(".env/fonts/SourceCodePro-LightIt.ttf"), FontFormat::kTrueType, draft));
  EXPECT_EQ(font.name(NameId::kFamily), "My Game Light");
  EXPECT_EQ(font.name(NameId::kTypographicFamily), "My Game");
  EXPECT_EQ(font.name(NameId::kFullName), "My Game Light Italic");
  EXPECT_EQ(font.name(NameId::kPostScriptName), "MyGame-LightItalic");
}

TEST_F(Extending, KeepsTheKindOfOutlinesInWoff2) {
  const FontFile cff("in", to_woff2(cid_keyed_font()));
  const FontFile font("out", extended(cff, additions(), FontFormat::kWoff2).bytes);
  EXPECT_TRUE(font.has_table("CFF "));
  EXPECT_EQ(font.glyph('g').outline, cff.glyph('g').outline);
  EXPECT_EQ(font.glyph(U'가').advance, 900);
}

TEST_F(Extending, RefusesWhatItCannotKeepWithTheReason) {
  const auto with = [](const std::string& tag, const std::string& bytes) {
    FontTables tables = own_tables(FontFormat::kTrueType);
    tables[tag] = bytes;
    return tables;
  };
  EXPECT_THAT(refusal(with("COLR", "1234")), HasSubstr("in: a colour font cannot be extended"));
  EXPECT_THAT(refusal(with("cmap", cmap_table({{'A', 1}}, {{3, 0, "1234"}}).data())),
              HasSubstr("symbol font"));
  EXPECT_THAT(refusal(with("loca", std::string(8, '\0'))),
              HasSubstr("in: a table of the font is cut off"));
  DraftFont many;
  for (char32_t c = 0x20000; c < 0x2FFFF; ++c) many.glyphs.push_back({c, {}, 0});
  EXPECT_THAT(refusal(own_tables(FontFormat::kTrueType), many),
              HasSubstr("more than 65,535 glyphs"));
}

TEST_F(Extending, PassesOverATableWithoutAName) {
  std::string bytes = to_sfnt(own_tables(FontFormat::kTrueType));
  bytes.replace(bytes.find("gasp"), 4, "\xFF\xFF\xFF\xFF");
  EXPECT_FALSE(
      FontFile(extend(workspace.write("in.ttf", bytes), FontFormat::kTrueType)).has_table("gasp"));
}

TEST_F(Extending, KeepsAnyCharacterMap) {
  FontTables tables = own_tables(FontFormat::kTrueType);
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    CharacterMap map;
    const float density = random.between(0.05F, 1);
    for (char32_t c = 0x21; c < (seed % 3 == 0 ? 0xD000 : 0x900); ++c) {
      if (random.chance(density))
        map[c] = 1 + static_cast<int>(random.chance(0.5F) ? c % 9 : random.below(9));
    }
    tables["cmap"] = cmap_table(map).data();
    const Path file = workspace.write("mapped.ttf", to_sfnt(tables));
    EXPECT_TRUE(FontFile(file).glyph_ids() == map) << seed;
    if (has_checker("ots-sanitize")) {
      EXPECT_THAT(workspace.run({"ots-sanitize", file}), Succeeds()) << seed;
    }
  }
}

TEST_F(Extending, AddsOnlyWhatLacksInkFromTheCommandLine) {
  std::vector<Glyph> glyphs = glyphs_of("Gaegu Regular", charset("hangul-2350").substr(0, 100));
  glyphs.push_back({U'한', {}, 900});
  const FontFile old(workspace.write("in.ttf", font_of(glyphs)));
  const auto generate = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"generate", "in.ttf", "-o", "out.ttf"});
    return workspace.fewfont(words);
  };
  ASSERT_THAT(generate({"--text", "가한글"}), Succeeds());
  const FontFile font(workspace / "out.ttf");
  EXPECT_EQ(font.name(NameId::kFamily), "Specimen");
  EXPECT_EQ(font.glyph_ids()[U'가'], old.glyph_ids()[U'가']);
  EXPECT_EQ(font.glyph_ids()[U'\u00A0'], font.glyph_ids().at(' '));
  EXPECT_GT(area(font.glyph(U'한').outline), 1000);
  EXPECT_GT(area(font.glyph(U'글').outline), 1000);
  EXPECT_EQ(font.glyph_count(), old.glyph_count() + 4);  // with the space and the wide one

  EXPECT_THAT(generate({"--text", "가"}).output, HasSubstr("already has every character"));
  ASSERT_THAT(generate({"--text", "가", "--no-extend"}), Succeeds());
  EXPECT_EQ(FontFile(workspace / "out.ttf").name(NameId::kFamily), "out");
  glyphs.resize(8);
  workspace.write("in.ttf", font_of(glyphs));
  ASSERT_THAT(generate({"--text", "가", "--extend"}), Succeeds());
  EXPECT_EQ(FontFile(workspace / "out.ttf").name(NameId::kFamily), "Specimen");
  EXPECT_THAT(
      workspace.fewfont({"generate", in_project("examples/latin"), "--extend", "-o", "x.ttf"}),
      FailsSaying("--extend adds to a TrueType"));
}

}  // namespace
}  // namespace fewfont
