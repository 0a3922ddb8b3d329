// The one way to a finished font, and its preview.
#include "pipeline/make_font.h"

#include "core/base/random.h"
#include "core/font/pack.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "input/fonts/font_samples.h"
#include "pipeline/resource_files.h"
#include "platform/pack_file.h"
#include "support/drafts.h"
#include "support/hidden_glyphs.h"
#include "support/shaper.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

const Model& model() {
  static const Model shipped = read_model(shipped_model());
  return shipped;
}

/// As from a font, or else as from pictures.
Samples samples_of(std::string_view face, std::u32string_view characters, bool of_font = true) {
  Samples samples{glyphs_of(face, characters), {}};
  if (of_font) samples.font = SampleFont{.units_per_em = 1000};
  return samples;
}

void expect_same_glyph(const Glyph& previewed, const Glyph& downloaded) {
  SCOPED_TRACE(describe_character(previewed.character));
  EXPECT_TRUE(previewed.outline == downloaded.outline);
  EXPECT_EQ(previewed.advance, downloaded.advance);
}

struct PreviewCase {
  const char* name;
  const char* face;
  std::u32string samples;
  std::vector<std::string> charsets;
  std::u32string text = {};
  Styling styling = {};
  bool of_font = true;
};

void PrintTo(const PreviewCase& given, std::ostream* out) {
  *out << given.name;
}

class Preview : public testing::TestWithParam<PreviewCase> {};

TEST_P(Preview, HasTheGlyphsAndKerningOfTheDownload) {
  const PreviewCase& given = GetParam();
  const Samples samples = samples_of(given.face, given.samples, given.of_font);
  const GenerateOptions options{.charsets = given.charsets,
                                .text = given.text,
                                .styling = given.styling,
                                .contents = {{'l', "Arvo"}}};
  Typeface for_download({model(), library()}, samples);
  const DraftFont whole = make_font(for_download, options, FontFormat::kTrueType).draft;

  // Another typeface, so that nothing drawn for the download is at hand.
  Typeface for_preview({model(), library()}, samples);
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    std::u32string text;
    for (int i = 0; i <= round / 2; ++i) text += random.pick(whole.encoded()).character;
    const DraftFont preview = preview_font(for_preview, text, options);
    for (const char32_t c : text + U' ') {
      if (c == U'\u3000' && preview.find(c) == nullptr) continue;  // only beside wide glyphs
      ASSERT_NE(preview.find(c), nullptr) << describe_character(c);
      expect_same_glyph(*preview.find(c), *whole.find(c));
      for (const char32_t next : text)
        EXPECT_EQ(preview.kerning.between(c, next), whole.kerning.between(c, next))
            << to_utf8(std::u32string{c, next});
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    , Preview,
    testing::Values(
        PreviewCase{"Print", "Roboto", U"HOARaegn", {"latin-core", "cyrillic"}},
        PreviewCase{"Capitals", "Noto Serif Medium", U"AHÉ", {"latin-core"}, U"", {130, 90, 5, 2}},
        PreviewCase{"Hand", "Handlee Regular", U"HOARaegn", {"latin-core"}, U"", {}, false},
        PreviewCase{"Cyrillic", "Roboto", U"БДЖабвдж", {"cyrillic"}},
        PreviewCase{
            "Monospaced", "Roboto Mono Medium", U"HOARaegn", {"ascii"}, U"´éď한글똠뷁永道然、"},
        PreviewCase{"Korean",
                    "Noto Sans CJK SC",
                    charset("hangul-2350").substr(0, 300),
                    {"ascii"},
                    U"한글똠뷁힣ㄱ永道。"}),
    [](const auto& test) { return test.param.name; });

TEST(ExtendedFont, KeepsItsOwnGlyphsUnderASliderInPreviewAndDownload) {
  const Workspace workspace;
  const Path in =
      workspace.write("in.ttf", font_of(library_face("Roboto"), charset("ascii") + U"ÀÁÂÄÈÉÊË"));
  Typeface typeface({model(), library()}, read_font_samples(in));
  const GenerateOptions options{.text = U"ñλЖ", .styling = {.weight = 150}};
  const FinishedFont font = make_font(typeface, options, FontFormat::kTrueType);
  ASSERT_TRUE(font.added.has_value());
  const FontFile download("download", font.bytes);
  const FontFile preview("preview",
                         to_bytes(preview_font(typeface, U"nñλ", options), FontFormat::kTrueType));
  for (const char32_t c : std::u32string(U"nñλ"))
    expect_same_glyph(preview.glyph(c), download.glyph(c));
  expect_same_glyph(preview.glyph('n'), FontFile(in).glyph('n'));
  EXPECT_GT(stroke_width(download.glyph(U'λ').outline),
            1.25F * stroke_width(download.glyph('x').outline));
}

TEST(ExtendedFont, IsKernedAndAccentedInThePreviewAsInTheDownload) {
  const Workspace workspace;
  const FontFile whole(in_project(".env/fonts/DejaVuSans.ttf"));
  std::u32string others = whole.characters();
  std::erase_if(others, [](char32_t c) { return c < 0x80 || c == U'ö' || c == U'\u0301'; });
  Typeface typeface({model(), library()}, read_font_samples(workspace.write(
                                              "in.ttf", without_characters(whole, others))));
  const GenerateOptions options{.text = U"ąäïŤłßТГайд\u0303"};
  const Shaper download(make_font(typeface, options, FontFormat::kTrueType).bytes);
  int moved = 0;
  for (const std::u32string text :
       {U"Ta", U"Tą", U"Tä", U"fï", U"Ťö", U"ł,", U"ßv", U"Та", U"Гд", U"Тй", U"Г."}) {
    const Shaper preview(to_bytes(preview_font(typeface, text, options), FontFormat::kTrueType));
    EXPECT_EQ(preview.kerning(text[0], text[1]), download.kerning(text[0], text[1]))
        << to_utf8(text);
    moved += download.kerning(text[0], text[1]) != 0 ? 1 : 0;
  }
  EXPECT_GE(moved, 7);
  for (const std::u32string text : {U"x\u0301", U"x\u0303", U"д\u0301", U"Г\u0303"}) {
    const Shaper preview(to_bytes(preview_font(typeface, text, options), FontFormat::kTrueType));
    EXPECT_TRUE(preview.last_offset(text) == download.last_offset(text)) << to_utf8(text);
  }
}

TEST(BlankGlyphs, GiveWayToTheContentAndAreReported) {
  const Workspace workspace;
  workspace.write("in.ttf", font_of(library_face("Alpha Slab One Regular"), U"AHLO"));
  TensorFile contents = read_safetensors(in_project("tests/fixtures/version-1/paper.safetensors"));
  // With this bias in its last layer, the network draws only background.
  const float bias = -100;
  contents.tensors.at("generator.decoder.1.bias") = {
      "F32", {1}, {reinterpret_cast<const char*>(&bias), sizeof bias}};
  workspace.write("blank.safetensors", to_safetensors(contents));
  const Outcome outcome = workspace.fewfont(
      {"generate", "in.ttf", "--text", "ST", "--model", "blank.safetensors", "-o", "out.ttf"});
  ASSERT_THAT(outcome, Succeeds());
  EXPECT_THAT(outcome.output, HasSubstr("came out blank"));
  EXPECT_THAT(outcome.output, HasSubstr("'S' (U+0053), 'T' (U+0054)\n"));
  EXPECT_GT(shared_shape(FontFile(workspace / "out.ttf").glyph('T').outline,
                         library_face("Noto Sans CJK SC").glyph('T').outline),
            0.5);

  ASSERT_THAT(workspace
                  .fewfont({"evaluate", "blank.safetensors", "--data",
                            in_project("tests/fixtures/version-1/dataset.pack"), "-o", "report"})
                  .output,
              testing::AllOf(HasSubstr("iou 0.0000"), HasSubstr("blank 1.0000")));
}

TEST(Library, IsReadOnlyAsFarAsTheScriptsNeed) {
  const ByteSource file = open_pack(shipped_library());
  const auto share_read = [&](const Samples& samples, const GenerateOptions& options) {
    std::atomic<std::uint64_t> read = 0;
    const std::vector<Face> faces =
        unpack("library", {file.size, [&](std::uint64_t offset, std::size_t count) {
                             read += count;
                             return file.read(offset, count);
                           }});
    Typeface typeface({model(), faces}, samples);
    make_font(typeface, options, FontFormat::kTrueType);
    return static_cast<double>(read) / static_cast<double>(file.size);
  };
  const std::vector<std::uint64_t> cuts = pack_cuts(file);
  // Of the parts with these numbers; docs/formats.md lists them.
  const auto share_of = [&](std::initializer_list<std::size_t> parts) {
    std::uint64_t bytes = 0;
    for (const std::size_t part : parts) bytes += cuts.at(part + 1) - cuts.at(part);
    return static_cast<double>(bytes) / static_cast<double>(file.size);
  };
  const Samples latin = samples_of("Arvo", U"HOARaegn", false);
  EXPECT_DOUBLE_EQ(share_read(latin, {}), share_of({0, 1}));
  EXPECT_DOUBLE_EQ(share_read(samples_of("Gaegu Regular", U"가노뤄밥"), {.text = U"한A「ㄱ」"}),
                   share_of({0, 1, 2, 5}));
  EXPECT_DOUBLE_EQ(share_read(latin, {.text = U"永"}), share_of({0, 1, 3}));
}

}  // namespace
}  // namespace fewfont
