// Greek and Cyrillic from Latin samples: their widths, their twins and their heights.
#include "core/geometry/widening.h"
#include "core/text/unicode.h"
#include "core/tracing/trace.h"
#include "pipeline/resource_files.h"
#include "pipeline/typeface/spacer.h"
#include "support/drafts.h"
#include "synthesis/drawing/glyph_generator.h"
#include "synthesis/drawing/style_twins.h"
#include "synthesis/library/letter_widths.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kLetters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

std::vector<Face> library_without(std::string_view name) {
  std::vector<Face> others;
  std::ranges::copy_if(library(), std::back_inserter(others), [&](const Face& other) {
    return !same_family(other.info().family, library_face(name).info().family);
  });
  return others;
}

TEST(Widening, KeepsTheStems) {
  for (const float slant : {0.0F, 0.2F}) {
    const auto letter = [&](float half) {
      const Outline h = {rectangle({-half, -30}, {8 - half, 30}),
                         rectangle({half - 8, -30}, {half, 30}), rectangle({-half, -3}, {half, 3})};
      return distance_field(transformed(without_overlaps(h), {1, 1, slant, {64, 64}}), 128, 128, 5);
    };
    EXPECT_GT(shared_ink(widened(letter(24), 8, slant), letter(28)), 0.95);
    EXPECT_GT(shared_ink(widened(letter(24), -6, slant), letter(21)), 0.95);
  }
}

TEST(LetterWidths, FollowTheSamples) {
  const std::vector<Face> others = library_without("Roboto");
  for (const float stretch : {0.8F, 1.15F}) {
    std::vector<Glyph> samples = glyphs_of("Roboto", kLetters);
    for (Glyph& sample : samples) sample.outline = transformed(sample.outline, {stretch});
    const LetterWidths widths(samples, others);
    for (const Glyph& truth : glyphs_of("Roboto", U"ПШн")) {
      EXPECT_NEAR(widths.width_of(truth.character).value_or(0) / bounds(truth.outline).width(),
                  stretch, 0.07)
          << describe_character(truth.character);
    }
  }
  EXPECT_FALSE(LetterWidths(glyphs_of("Roboto", U"HOARaegn"), others).width_of(U'П'));
}

TEST(StyleTwins, AreTakenInItalicsOnly) {
  const std::vector<Glyph> samples = glyphs_of("Roboto", U"mnu");
  for (std::size_t i = 0; i < samples.size(); ++i) {
    EXPECT_EQ(twin_sample(U"тпи"[i], library_face("Fira Sans Italic"), samples), &samples[i]);
    EXPECT_EQ(twin_sample(U"тпи"[i], library_face("Roboto"), samples), nullptr);
  }
}

TEST(Cyrillic, DoesNotSinkWithOldStyleDigits) {
  std::vector<Glyph> samples = glyphs_of("Roboto", U"3589" + std::u32string(kLetters));
  for (Glyph& digit : std::span(samples).first(4)) set_bottom(digit.outline, -170);
  const Model model = read_model(shipped_model());
  const std::vector<Face> others = library_without("Roboto");
  GlyphGenerator generator(
      {model, others, samples, library_face("Roboto").info().units_per_em, spacer_for});
  for (const DrawnGlyph& drawn : generator.draw(U"ЗЭ", {}, nullptr))
    EXPECT_NEAR(bounds(drawn.glyph.outline).bottom, -10, 20);
}

}  // namespace
}  // namespace fewfont
