// Glyphs without a code point, and the substitutions that reach them, in each format.
#include "core/base/random.h"
#include "core/font/unencoded.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "output/formats.h"
#include "output/ufo/ufo.h"
#include "support/drafts.h"
#include "support/shaper.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

/// Has "th" and "the" as ligatures, an e for after those and t, and an a for the end of a word.
DraftFont substituting_font() {
  DraftFont font = finished_font("Arvo", U"HOae", U"Tthnoxé");
  const char32_t th = add_ligature(font, U"th", *font.find('H'));
  const char32_t the = add_ligature(font, U"the", *font.find('O'));
  const char32_t e = add_alternate(font, 'e', *font.find('o'), "alt1");
  const char32_t a = add_alternate(font, 'a', *font.find('x'), "fina");
  const char32_t last_e = add_alternate(font, e, *font.find('n'), "fina");
  const std::u32string ending = {'a', e};
  font.substitutions = {
      {.name = "ligatures", .ligatures = {{U"the", the}, {U"th", th}}},
      {"after_t", {{{{'t', th, the}}, U"e", {}, {e}}}},
      {"endings", {{{}, ending, {U"aehnotx"}, {}}, {{}, ending, {}, {a, last_e}}}}};
  return font;
}

void expect_shapes_as_drafted(const DraftFont& font, std::string_view bytes) {
  const Shaper shaper(bytes);
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    std::u32string text;
    while (text.size() < 8) text += random.pick(std::u32string_view(U"tthhea "));
    EXPECT_TRUE(std::ranges::equal(substituted(text, font.substitutions), shaper.shaped(text), {},
                                   std::bind_front(&DraftFont::glyph_id, &font), &ShapedGlyph::id))
        << to_utf8(text);
  }
}

TEST(Unencoded, AreNamedForTheirCharactersAndKernedAsThoseAre) {
  const DraftFont font = substituting_font();
  std::string names;
  for (const char32_t key : substituted(U"tha thee tea", font.substitutions))
    names += name_in(font, key) + ' ';
  EXPECT_EQ(names, "t_h a.fina space t_h_e e.alt1.fina space t e.alt1 a.fina ");
  EXPECT_EQ(forms_of(font, U"t"), U"t");
  ASSERT_EQ(forms_of(font, U"e").size(), 3);
  ASSERT_NE(font.kerning.between('T', 'e'), 0);
  EXPECT_EQ(font.kerning.between('T', forms_of(font, U"e").back()), font.kerning.between('T', 'e'));
  EXPECT_EQ(font.kerning.between(forms_of(font, U"the").front(), 'T'),
            font.kerning.between('e', 'T'));
}

TEST(Substitutions, AreWrittenToBothKindsOfFont) {
  const DraftFont font = substituting_font();
  const Workspace workspace;
  for (const FontFormat format : {FontFormat::kTrueType, FontFormat::kOpenType}) {
    const std::string bytes = to_bytes(font, format);
    expect_shapes_as_drafted(font, bytes);
    EXPECT_THAT(bytes, HasSubstr("e.alt1.fina"));
    EXPECT_EQ(FontFile("font", bytes).characters(), characters_of(font.encoded()));
    if (has_checker("ots-sanitize")) {
      EXPECT_THAT(workspace.run({"ots-sanitize", workspace.write("font", bytes)}), Succeeds());
    }
  }
}

TEST(Substitutions, InAUfoCompileToTheSame) {
  DraftFont font = substituting_font();
  const Folder files = ufo_files(font);
  EXPECT_THAT(files.at("glyphs/t_h.glif"), testing::Not(HasSubstr("unicode")));
  if (!has_checker("fonttools")) GTEST_SKIP() << "fontTools is not installed";
  const Workspace workspace;
  DraftFont plain = font;
  plain.substitutions.clear();
  workspace.write("in.ttf", to_bytes(plain, FontFormat::kTrueType));
  workspace.write("features.fea", files.at("features.fea"));
  ASSERT_THAT(workspace.run({"fonttools", "feaLib", "-o", "out.ttf", "features.fea", "in.ttf"}),
              Succeeds());
  expect_shapes_as_drafted(font, workspace.read("out.ttf"));
}

}  // namespace
}  // namespace fewfont
