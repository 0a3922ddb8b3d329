// What the writers make, as other programs read it.
#include "output/formats.h"

#include <format>
#include <hb-cplusplus.hh>
#include <pugixml.hpp>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/geometry/segments.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "core/tracing/trace.h"
#include "input/fonts/font_file.h"
#include "output/ufo/ufo.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

const DraftFont& latin() {
  static const DraftFont font =
      finished_font("Noto Serif Medium", U"HOARaegn", charset("latin-core"));
  return font;
}

struct Shaped {
  int id;
  Point at;
};

std::vector<Shaped> shape(const Path& file, std::u32string_view text) {
  const hb::unique_ptr<hb_face_t> face(hb_face_create_from_file_or_fail(file.c_str(), 0));
  const hb::unique_ptr<hb_font_t> font(hb_font_create(face.get()));
  const hb::unique_ptr<hb_buffer_t> buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), to_utf8(text).c_str(), -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(font.get(), buffer.get(), nullptr, 0);
  std::vector<Shaped> glyphs;
  int pen = 0;
  for (unsigned i = 0; i < hb_buffer_get_length(buffer.get()); ++i) {
    const hb_glyph_position_t& place = hb_buffer_get_glyph_positions(buffer.get(), nullptr)[i];
    glyphs.push_back(
        {static_cast<int>(hb_buffer_get_glyph_infos(buffer.get(), nullptr)[i].codepoint),
         Point(pen + place.x_offset, place.y_offset)});
    pen += place.x_advance;
  }
  return glyphs;
}

class Format : public testing::TestWithParam<const char*> {
 protected:
  Format() { write_font(file, latin()); }

  Workspace workspace;
  const Path file = workspace / (std::string("font.") + GetParam());
};
INSTANTIATE_TEST_SUITE_P(, Format, testing::Values("ttf", "otf", "woff2", "ufo"));

TEST_P(Format, OpensInFontForge) {
  if (!has_checker("fontforge")) GTEST_SKIP() << "fontforge is not installed";
  const Outcome opened = workspace.run(
      {"fontforge", "-quiet", "-lang=ff", "-c",
       "Open($1); Select(0u00E9); Print($familyname, '|', GlyphInfo('Width'))", file});
  EXPECT_THAT(opened, Succeeds());
  EXPECT_THAT(opened.output, HasSubstr(std::format("Specimen|{}\n", latin().find('e')->advance)));
}

class Binary : public Format {};
INSTANTIATE_TEST_SUITE_P(, Binary, testing::Values("ttf", "otf", "woff2"));

TEST_P(Binary, KeepsEveryShapeAndAdvance) {
  const FontFile font(file);
  EXPECT_EQ(font.characters().size(), latin().glyphs.size());
  for (const Glyph& glyph : latin().glyphs) {
    const Glyph read = font.glyph(glyph.character);
    EXPECT_EQ(read.advance, std::round(glyph.advance));
    if (glyph.outline.empty()) continue;
    EXPECT_GT(shared_ink(read.outline, glyph.outline), 0.94F)
        << describe_character(glyph.character);
  }
}

TEST_P(Binary, PassesTheSanitizerAndFontTools) {
  EXPECT_TRUE(to_bytes(latin(), format_of(file)) == workspace.read(file));
  if (!has_checker("ots-sanitize") || !has_checker("ttx"))
    GTEST_SKIP() << "a checker is not installed";
  EXPECT_THAT(workspace.run({"ots-sanitize", file}), Succeeds());
  const Outcome dumped = workspace.run({"ttx", "-q", "-e", "-o", "font.ttx", file});
  EXPECT_THAT(dumped, Succeeds());
  EXPECT_EQ(dumped.output, "");
  EXPECT_THAT(workspace.read("font.ttx"), HasSubstr("<PairPos index=\"0\" Format=\"2\">"));
}

class Shaping : public Format {};
INSTANTIATE_TEST_SUITE_P(, Shaping, testing::Values("ttf", "otf"));

TEST_P(Shaping, KernsPlacesMarksAndDropsTheDot) {
  const DraftFont& font = latin();
  ASSERT_LT(font.kerning.between('A', 'V'), 0);
  EXPECT_EQ(shape(file, U"AV").at(1).at.x,
            font.find('A')->advance + font.kerning.between('A', 'V'));
  const auto anchor = [&](char32_t c, int i) { return font.anchors.at(c).at(i).at; };
  const std::vector<Shaped> stacked = shape(file, U"q\u0303\u0301");
  ASSERT_EQ(stacked.size(), 3);
  EXPECT_EQ(stacked[1].at + anchor(0x303, 0), anchor('q', 0));
  EXPECT_EQ(stacked[2].at + anchor(0x301, 0), stacked[1].at + anchor(0x303, 1));
  EXPECT_EQ(shape(file, U"j\u0308").at(0).id, font.glyph_id(U'ȷ'));
  EXPECT_EQ(shape(file, U"e\u0301").at(0).id, font.glyph_id(U'é'));
}

TEST(Names, KeepAKoreanFamilyAndClaimItsLanguage) {
  const Workspace workspace;
  DraftFont font = finished_font("Gaegu Regular", U"가노", U"한글");
  font.family = "A Family Name That Runs On Far Too Long";
  font.local_family = "내 손글씨";
  write_font(workspace / "font.ttf", font);
  EXPECT_THAT(
      workspace
          .run({in_project(".env/bin/fc-query"), "--format", "%{family}|%{familylang}", "font.ttf"})
          .output,
      testing::AllOf(HasSubstr("내 손글씨"), HasSubstr("ko"), HasSubstr(font.family)));
  EXPECT_EQ(FontFile(workspace / "font.ttf").name(NameId::kFamily).size(), 31);
  if (!has_checker("ttx")) GTEST_SKIP() << "ttx is not installed";
  EXPECT_THAT(workspace.run({"ttx", "-q", "-t", "OS/2", "-o", "-", "font.ttf"}).output,
              HasSubstr("ulCodePageRange1 value=\"00000000 00001000 00000000 00000001\""));
}

TEST(Ufo, HasOneCubicForEachQuarterOfATracedBowl) {
  const Outline bowl = trace(distance_field({circle({64, 64}, 33)}, 128, 128, 3));
  EXPECT_EQ(to_cubics(transformed(bowl, Transform::scaling(22)).at(0), 0.8F).size(), 4);
}

TEST(Ufo, KeepsNamesAsText) {
  DraftFont font = latin();
  font.family = "</string> & Sons";
  pugi::xml_document info;
  ASSERT_TRUE(info.load_string(ufo_files(font).at("fontinfo.plist").c_str()));
  EXPECT_EQ(info.select_node("//key[.='familyName']/following-sibling::string").node().text().get(),
            font.family);
}

Glyph random_glyph(char32_t character, float size, Random& random) {
  Glyph glyph{character, Outline(random.below(4)),
              random.chance(0.1F) ? 0 : random.between(0, size)};
  for (Contour& contour : glyph.outline) {
    const float spread = random.pick(std::array{1.0F, 20.0F, size});
    contour.resize(1 + random.below(random.chance(0.05F) ? 400 : 12));
    for (Node& node : contour)
      node = {{random.around_zero(spread), random.around_zero(spread)}, random.chance(0.5F)};
  }
  return glyph;
}

void add_random_layout(DraftFont& font, float size, Random& random) {
  const auto point = [&] {
    return Point{std::round(random.around_zero(size)), std::round(random.around_zero(size))};
  };
  const std::size_t classes = 1 + random.below(250);
  std::vector<std::u32string> firsts(classes);
  std::vector<std::u32string> seconds(classes);
  const Glyph& part = font.glyphs.front();
  for (Glyph& glyph : std::span(font.glyphs).subspan(1)) {
    if (random.chance(0.1F) && !part.outline.empty()) {
      font.composites[glyph.character] = {{part.character, point()}};
      glyph.outline = transformed(part.outline,
                                  Transform::shifting(font.composites[glyph.character][0].offset));
    }
    if (random.chance(0.3F))
      font.anchors[glyph.character] = {
          {static_cast<Site>(random.below(kSiteCount)), point(), random.chance(0.3F)}};
    firsts[random.below(classes)].push_back(glyph.character);
    seconds[random.below(classes)].push_back(glyph.character);
  }
  std::erase(firsts, U"");
  std::erase(seconds, U"");
  font.kerning = {firsts, seconds, std::vector<int>(firsts.size() * seconds.size())};
  for (int& value : font.kerning.values) value = static_cast<int>(random.around_zero(300));
}

DraftFont random_font(Random& random) {
  DraftFont font;
  font.units_per_em = random.pick(std::array{1000, 1024, 2048, 4096});
  font.family = random.pick(
      std::array{"A", "한글 꼴", "<&> \"(x)\" 😀", "A Family Name That Runs On Far Too Long"});
  font.terms.copyright = std::string(random.below(3) * 20000, 'c');
  const float size = random.pick(std::array{10.0F, 1000.0F, 8000.0F});
  const std::size_t count = random.pick(std::array{1, 3, 40, 600});
  std::u32string characters;
  for (std::size_t i = 0; i < count; ++i)
    characters.push_back(random.pick(std::array{0x20, 0x200, 0xAC00, 0xFE00, 0x20000}) +
                         random.below(500));
  for (const char32_t c : distinct(characters))
    font.glyphs.push_back(random_glyph(c, size, random));
  if (random.chance(0.7F)) add_random_layout(font, size, random);
  return font;
}

TEST(AnyDraft, PassesTheSanitizer) {
  if (!has_checker("ots-sanitize")) GTEST_SKIP() << "ots-sanitize is not installed";
  const Workspace workspace;
  for (int seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const DraftFont font = random_font(random);
    for (const char* name : {"font.ttf", "font.otf", "font.woff2"}) {
      workspace.write(name, to_bytes(font, format_of(name)));
      const Outcome outcome = workspace.run({"ots-sanitize", name});
      ASSERT_EQ(outcome.output, "File sanitized successfully!\n") << name << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace fewfont
