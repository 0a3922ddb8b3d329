// Pictures and SVGs of single characters, in the forms and under the names that people give them.
#include <leptonica/allheaders.h>

#include <format>

#include "core/text/unicode.h"
#include "input/file_names.h"
#include "input/images/filters.h"
#include "output/tables/bytes.h"
#include "platform/graphics.h"
#include "support/encodings.h"
#include "support/reading.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

constexpr float kScale = 0.25F;

Outline letter(char32_t c = 'R') {
  const Face& face = library_face("Arvo");
  return transformed(face.glyph(c).outline, Transform::scaling(1000 / face.info().units_per_em));
}

Field mapped(Field field, const auto& change) {
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) field.at(x, y) = change(field.at(x, y), x, y);
  }
  return field;
}

Field negative(const Field& field) {
  return mapped(field, [](float value, int, int) { return 1 - value; });
}

/// With more paper on each side, or less.
Field with_margin(const Field& field, int margin) {
  const Field paper(field.width + 2 * margin, field.height + 2 * margin, 1);
  return mapped(paper, [&](float, int x, int y) {
    return value_at(field, {x - margin + 0.5F, y - margin + 0.5F});
  });
}

class Pictures : public SampleTest {
 protected:
  static void expect_letter(const Outline& outline, char32_t c = 'R') {
    EXPECT_GT(shared_shape(outline, letter(c)), 0.94);
    EXPECT_NEAR(bounds(outline).height(), kScale * bounds(letter(c)).height(), 2);
  }

  /// Reads a set of letters, each changed in the same way.
  void expect_set(const std::string& folder, const auto& change) const {
    SCOPED_TRACE(folder);
    for (const char32_t c : std::u32string_view(U"HOAReg")) {
      workspace.write(std::format("{}/uni{:04X}.png", folder, static_cast<unsigned>(c)),
                      png_of(change(picture_of(letter(c), kScale))));
    }
    for (const Glyph& glyph : read(folder).glyphs) expect_letter(glyph.outline, glyph.character);
  }

  const Field clean = picture_of(letter(), kScale);
};

TEST_F(Pictures, AreReadInEveryFormatWhateverTheSuffix) {
  for (const int format : {IFF_PNG, IFF_JFIF_JPEG, IFF_WEBP, IFF_TIFF_LZW, IFF_TIFF_G4, IFF_BMP}) {
    SCOPED_TRACE(format);
    expect_letter(outline_in("R.png", encoded(clean, format)));
  }
}

TEST_F(Pictures, AreReadFromHeic) {
  const Outline outline =
      outline_in("L.heic", read_file(in_project("tests/fixtures/L.heic"), kMebibyte));
  const Outline drawn = {{{{0, 0}}, {{0, 73}}, {{15, 73}}, {{15, 15}}, {{41, 15}}, {{41, 0}}}};
  EXPECT_GT(shared_shape(outline, drawn), 0.92);
}

TEST_F(Pictures, AreReadFromPdf) {
  if (!has_checker("pdftoppm")) GTEST_SKIP() << "pdftoppm is not installed";
  const std::string pdf = to_pdf(
      std::array{Graphic{{transformed(letter(), {0.06F, 0.06F, 0, {20, 20}})}}}, {100, 100}, 1);
  expect_letter(outline_in("R.pdf", pdf));
  workspace.write("R.pdf", pdf.substr(0, 60));
  EXPECT_THAT(refusal("R.pdf"), HasSubstr("R.pdf: the PDF is cut off"));
}

TEST_F(Pictures, HaveTheirInkInTheAlphaChannel) {
  for (const int format : {IFF_PNG, IFF_WEBP, IFF_TIFF_ZIP}) {
    for (const float shade : {0.0F, 0.5F, 1.0F}) {
      SCOPED_TRACE(std::format("format {}, shade {}", format, shade));
      expect_letter(outline_in(
          "R.png", encoded(Field(clean.width, clean.height, shade), format, negative(clean))));
    }
  }
}

TEST_F(Pictures, AreReadAtEveryDepthAndWithATransparentShade) {
  Bytes deep;
  Bytes indexed;
  for (int y = clean.height - 1; y >= 0; --y) {
    for (int x = 0; x < clean.width; ++x) {
      deep.u16(std::lround(0xFFFF * clean.at(x, y)));
      indexed.u8(clean.at(x, y) > 0.5F ? 1 : 0);
    }
  }
  const auto expect_png = [&](int depth, int type, const Bytes& rows,
                              const std::vector<std::pair<std::string, std::string>>& chunks) {
    SCOPED_TRACE(std::format("depth {}, type {}", depth, type));
    expect_letter(
        outline_in("R.png", raw_png(clean.width, clean.height, depth, type, rows.data(), chunks)));
  };
  expect_png(16, 0, deep, {});
  expect_png(8, 0, indexed, {{"tRNS", Bytes().u16(1).data()}});
  expect_png(8, 3, indexed,
             {{"PLTE", std::string(6, '\0')}, {"tRNS", Bytes().u8(255).u8(0).data()}});
}

TEST_F(Pictures, AreTurnedAsTheirExifSays) {
  // Where the stored picture's first row and first column lie in the upright one.
  constexpr std::array kSides = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
  for (int i = 0; i < 8; ++i) {
    const std::string_view sides = kSides.at(i);
    const Field blank = i < 4 ? clean : transposed(clean);
    const Field stored = mapped(blank, [&](float, int column, int y) {
      const int row = blank.height - 1 - y;
      const int across = i < 4 ? column : row;
      const int along = i < 4 ? row : column;
      return clean.at(sides.find('L') < 2 ? across : clean.width - 1 - across,
                      sides.find('B') < 2 ? along : clean.height - 1 - along);
    });
    SCOPED_TRACE(sides);
    expect_letter(outline_in("R.jpg", with_orientation(encoded(stored, IFF_JFIF_JPEG), i + 1)));
  }
}

TEST_F(Pictures, KeepTheirScaleWhenTheyAreLarge) {
  const Outline outline = outline_in("R.jpg", encoded(picture_of(letter(), 5), IFF_JFIF_JPEG));
  expect_letter(transformed(outline, Transform::scaling(kScale / 5)));
}

TEST_F(Pictures, LoseTheirLightingAndWhatSurroundsTheInk) {
  expect_set("negative", negative);
  expect_set("close", [](const Field& f) { return with_margin(f, -12); });
  expect_set("close-negative", [](const Field& f) { return negative(with_margin(f, -12)); });
  expect_set("dim", [](const Field& f) {
    return mapped(
        f, [&](float v, int x, int) { return (0.2F + 0.8F * v) * (0.4F + 0.5F * x / f.width); });
  });
  expect_set("shadow", [](const Field& f) {
    return mapped(with_margin(f, 30), [](float v, int x, int y) {
      return v * std::clamp((x + y / 4.0F - 110) / 20, 0.45F, 1.0F);
    });
  });
  expect_set("dust", [](const Field& f) {
    return mapped(with_margin(f, 90),
                  [](float v, int x, int y) { return x / 10 == 1 && y / 10 == 1 ? 0 : v; });
  });
  expect_set("boxed", [](const Field& f) {
    const Field wide = with_margin(f, 30);
    return mapped(wide, [&](float v, int x, int y) {
      return std::min({x, y, wide.width - 1 - x, wide.height - 1 - y}) / 4 == 1 ? 0 : v;
    });
  });
}

TEST_F(Pictures, KeepDotsAndTheFramesOfHan) {
  EXPECT_EQ(outline_in("i.png", png_of(picture_of(letter('i'), kScale))).size(), 2);
  const Outline hui = {rectangle({0, 0}, {99, 99}), reversed(rectangle({9, 9}, {90, 90})),
                       rectangle({30, 30}, {70, 70}), reversed(rectangle({39, 39}, {61, 61}))};
  EXPECT_EQ(outline_in("回.png", png_of(picture_of(hui, 1))).size(), 4);
}

TEST(PictureNames, SayWhichCharacter) {
  const std::vector<std::pair<const char*, char32_t>> names = {
      {"A.png", 'A'},           {"A_.png", 'A'},
      {"uni0041.JPG", 'A'},     {"U+0041.png", 'A'},
      {"u1F600.svg", U'😀'},    {"0x41.png", 'A'},
      {"uniA_C_00.png", U'가'}, {"\u1100\u1161.png", U'가'},
      {"period.png", '.'},      {"..png", '.'},
      {"_.png", '_'},           {"zero.png", '0'},
      {"E_acute.png", U'É'},    {"e\u0301.png", U'é'},
      {"germandbls.png", U'ß'}};
  for (const auto& [name, character] : names)
    EXPECT_EQ(character_named_by(name), character) << name;
  for (const char* name :
       {"AB.png", "0041.png", "IMG_1.jpg", "uniD800.png", "space.png", "\xFF.png"})
    EXPECT_EQ(character_named_by(name), std::nullopt) << name;
}

TEST(PictureNames, MayHaveAWordForTheCaseOrACommonAffix) {
  const auto named = [](const std::vector<Path>& files) {
    std::u32string characters;
    for (const std::optional<char32_t> c : characters_named_by(files))
      characters += c.value_or('?');
    return characters;
  };
  EXPECT_EQ(named({"upper_a.svg", "Lower-B.png", "cap_é.png", "small c.png", "d_uppercase.png",
                   "upperE.png"}),
            U"AbÉcDE");
  EXPECT_EQ(named({"My Hand_A@2x.png", "My Hand_period@2x.png", "My Hand_1@2x.png", "notes.png"}),
            U"A.1?");
  EXPECT_EQ(named({"font-upper-a.svg", "font-lower-a.svg"}), U"Aa");
  EXPECT_EQ(named({"page_1.jpg", "page_2.jpg", "capture.jpg"}), U"???");
}

TEST_F(Pictures, AreReadFromEveryLayoutOfTiffAndBmp) {
  const Outline expected = outline_in("R.png", png_of(clean));
  for (const TiffLayout layout : {TiffLayout{.is_tiled = true}, TiffLayout{16, true},
                                  TiffLayout{16, true, true}, TiffLayout{8, true}})
    EXPECT_GT(shared_ink(outline_in("R.tif", tiff_of({&clean, 1}, layout)), expected), 0.99);
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Outline by_exif =
        outline_in("R.jpg", with_orientation(encoded(clean, IFF_JFIF_JPEG), orientation));
    EXPECT_GT(shared_ink(outline_in("R.tif", tiff_of({&clean, 1}, {.orientation = orientation})),
                         by_exif),
              0.97)
        << orientation;
  }
  for (const bool has_bit_fields : {false, true}) {
    const std::string bmp = deep_bmp_of(clean, has_bit_fields);
    EXPECT_GT(shared_ink(outline_in("R.bmp", bmp), expected), 0.99);
    EXPECT_THAT(refusal(workspace.write("R.bmp", bmp.substr(0, bmp.size() / 2))),
                HasSubstr("damaged"));
  }
  EXPECT_THAT(refusal(workspace.write("R.tif", tiff_of(std::vector(13, clean), {}))),
              HasSubstr("limit of 12 pages"));
}

TEST_F(Pictures, AreReadFromJpegsThatOnlyDrawAWarning) {
  const std::string jpeg = encoded(clean, IFF_JFIF_JPEG);
  const Outline expected = outline_in("R.jpg", jpeg);
  std::string odd_scan = jpeg;
  const std::size_t scan = jpeg.find("\xFF\xDA");
  odd_scan[scan + jpeg[scan + 3]] = 0;  // the last coefficient, which should be 63
  const std::string padded = std::string(jpeg).insert(jpeg.find("\xFF\xDB"), 2, 'x');
  for (const std::string& bytes : {odd_scan, padded, jpeg.substr(0, jpeg.size() - 2)})
    EXPECT_EQ(outline_in("R.jpg", bytes), expected);
}

TEST_F(Pictures, InAFolderLieAmongStrayFiles) {
  for (const char* name : {"in/.DS_Store", "in/Thumbs.db", "in/._R.png", "in/desktop.ini",
                           "in/Hand.ttf", "in/Hand-found.png", "in/__MACOSX/._R.png"}) {
    workspace.write(name, "no picture");
  }
  workspace.write("in/R.png", png_of(clean));
  EXPECT_EQ(characters_of(read("in").glyphs), U"R");
  workspace.write("in/uni0052.png", png_of(clean));
  EXPECT_THAT(refusal("in"), HasSubstr("shows 'R' (U+0052), and so does"));
  for (const char* name : {"mixed/R.png", "mixed/P.png", "mixed/holiday.png", "mixed/ft.png"})
    workspace.write(name, png_of(clean));
  const Samples samples = read("mixed");
  EXPECT_EQ(characters_of(samples.glyphs), U"PR");
  EXPECT_THAT(samples.notes, testing::ElementsAre(HasSubstr("passed over: ft.png, holiday.png")));
  workspace.write("mixed/third.png", png_of(clean));
  EXPECT_THAT(refusal("mixed"), HasSubstr("ft.png: the name does not say which character"));
}

TEST_F(Pictures, AreRefusedCutOffOrPastTheLimit) {
  for (const int format : {IFF_PNG, IFF_JFIF_JPEG, IFF_WEBP, IFF_TIFF_LZW}) {
    const std::string bytes = encoded(clean, format);
    workspace.write("R.png", bytes.substr(0, bytes.size() * 2 / 3));
    EXPECT_THAT(refusal("R.png"), HasSubstr("R.png: the picture is cut off")) << format;
  }
  workspace.write("R.png", raw_png(20000, 20000, 8, 0, std::string(20000, 'x')));
  EXPECT_THAT(refusal("R.png"), HasSubstr("R.png: larger than the limit of 120 megapixels"));
}

class Svgs : public SampleTest {
 protected:
  static std::string svg(const std::string& body,
                         const std::string& page = "viewBox='0 0 300 100'") {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + page + ">" + body + "</svg>";
  }
  const Outline ring = {circle({0, 0}, 40), reversed(circle({0, 0}, 20))};
};

TEST_F(Svgs, KeepTheirCurvesAndHoles) {
  const Outline outline =
      outline_in("O.svg", svg("<g transform='translate(50 50) scale(2)'><path fill-rule='evenodd' "
                              "d='M-20 0a20 20 0 1 1 0 .001z M-10 0a10 10 0 1 1 0 .001z'/></g>"));
  EXPECT_GT(shared_shape(outline, ring), 0.99);
  EXPECT_NEAR(bounds(outline).height(), 80, 0.1);
  // Traced, the wedge's sharp tip would be lost.
  const Outline wedge = outline_in("V.svg", svg("<polygon points='10,10 290,11 10,12'/>"));
  ASSERT_EQ(wedge.size(), 1);
  EXPECT_EQ(wedge[0].size(), 3);
  EXPECT_NEAR(bounds(wedge).width(), 280, 0.05);
}

TEST_F(Svgs, AreReadHoweverTheyAreDrawn) {
  const std::string stroke = "<circle cx='50' cy='50' r='30' fill='none' stroke-width='20' ";
  const std::vector<std::string> drawings = {
      svg(stroke + "stroke='navy'/>"),
      svg(stroke + "stroke='white'/>"),
      svg(stroke + "stroke='black'/>", "width='4000' height='3000'"),
      svg("<rect width='300' height='100'/>" + stroke + "stroke='white'/>"),
      svg("<rect width='300' height='100' fill='white'/><circle cx='50' cy='50' r='40'/>"
          "<circle cx='50' cy='50' r='20' fill='white'/>"),
      "\xEF\xBB\xBF<?xml version='1.0'?>\r\n" +
          svg("<style>.a{stroke:red}</style><defs>" + stroke +
              "id='o' class='a'/></defs><use href='#o' x='9'/>")};
  for (const std::string& drawing : drawings) {
    const Outline outline = outline_in("O.svg", drawing);
    EXPECT_GT(shared_shape(outline, ring), 0.98) << drawing;
    EXPECT_NEAR(bounds(outline).height(), 80, 0.5) << drawing;
  }
}

TEST_F(Svgs, LoseTheirGuidesAndFilters) {
  const std::string o =
      "<circle cx='50' cy='50' r='30' fill='none' stroke-width='20' stroke='black' ";
  for (const std::string& body :
       {"<path stroke='#9cf' d='M0 90H300M0 43H300'/>" + o + "/>",
        "<filter id='f'><feDropShadow dx='9'/></filter>" + o + "style='filter:url(#f)'/>"})
    EXPECT_GT(shared_shape(outline_in("O.svg", svg(body)), ring), 0.98) << body;
}

TEST_F(Svgs, AreRefusedCutOffEmptyOrPastTheLimits) {
  std::string nested = "<rect width='9' height='9'/>";
  for (int i = 0; i < 100; ++i) nested = "<g>" + nested + "</g>";
  std::string copies = "<rect id='a0' width='9' height='9'/>";
  for (int i = 0; i < 15; ++i)
    copies += std::format("<g id='a{0}'><use href='#a{1}'/><use href='#a{1}'/></g>", i + 1, i);
  const std::vector<std::pair<std::string, const char*>> cases = {
      {svg("<rect").substr(0, 50), "cut off"},
      {svg(""), "has no ink"},
      {svg(nested), "deeper than the limit"},
      {svg("<g id='a'><use href='#a'/></g>"), "deeper than the limit"},
      {svg("<path d='M0 0" + std::string(300000, 'z') + "'/>"), "limit of 256 KiB of path data"},
      {svg("<style>rect{mask:url(#m)}</style>" + copies),
       "limit of 50 elements that may be masked"},
      {svg(copies), "limit of 20000 elements"}};
  for (const auto& [bytes, cause] : cases)
    EXPECT_THAT(refusal(workspace.write("O.svg", bytes)), HasSubstr(cause));
}

}  // namespace
}  // namespace fewfont
