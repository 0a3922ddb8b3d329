// Seeded photos of templates and pages, as a phone would take them. For a longer study, set
// FEWFONT_TRIES to their number, FEWFONT_SEED to the first seed, FEWFONT_HANDS to a folder of fonts
// to write with, FEWFONT_SIDE to their longer side in pixels, and FEWFONT_PHOTOS to a folder to
// keep them in and reuse them from.
#include "support/photos.h"

#include <ctime>
#include <format>
#include <iostream>
#include <ranges>

#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "curation/font_collection.h"
#include "input/fonts/face_reader.h"
#include "input/handwriting/misread.h"
#include "input/read_samples.h"
#include "input/template/characters.h"
#include "pipeline/resource_files.h"
#include "platform/graphics.h"
#include "support/specimens.h"
#include "support/study.h"
#include "support/wrong_cells.h"

namespace fewfont {
namespace {

Face some_hand(std::u32string_view text, Random& random) {
  static const std::string folder = setting("FEWFONT_HANDS", "");
  static const std::vector<Path> fonts =
      folder.empty() ? std::vector<Path>() : find_fonts(std::array{Path(folder)});
  constexpr std::array kOwnHands = {"Handlee Regular", "Gaegu Regular", "Roboto",
                                    "Noto Sans CJK SC"};
  const auto is_wanted = [&](char32_t c) { return text.contains(c); };
  for (int turn = 0; turn < 1000; ++turn) {
    Face face = fonts.empty() ? library_face(random.pick(kOwnHands))
                              : read_face({&random.pick(fonts), 1}, is_wanted);
    if (std::ranges::all_of(text, [&](char32_t c) { return face.has(c); })) return face;
  }
  throw Error("no font has " + to_utf8(text));
}

/// Each true glyph above the one that was read.
std::string comparison(std::span<const Glyph> read, const Face& hand, std::u32string_view wrong) {
  constexpr int kSide = 100;
  Graphic graphic;
  const auto show = [&](const Outline& outline, std::size_t column, float y) {
    const Box box = bounds(outline);
    const float scale = 0.9F * kSide / std::max(box.width(), box.height());
    const Point corner = Point{static_cast<float>(column), y} * kSide;
    graphic.push_back(
        {transformed(outline, {scale, scale, 0, corner - Point{box.left, box.bottom} * scale})});
  };
  for (std::size_t i = 0; i < wrong.size(); ++i) {
    if (hand.has(wrong[i])) show(hand.glyph(wrong[i]).outline, i, 1);
    const auto found = std::ranges::find(read, wrong[i], &Glyph::character);
    if (found != read.end()) show(found->outline, i, 0);
  }
  return to_png(graphic, Field(kSide * std::ssize(wrong), 2 * kSide, 1), 1);
}

class Photos : public testing::Test {
 protected:
  /// Reads the photo that `take` makes, and counts how that went.
  void attempt(const std::string& name, const auto& take, const Face& hand,
               const std::u32string& written, const std::vector<std::u32string>& says) {
    const Path photo = Path(setting("FEWFONT_PHOTOS", workspace_ / "")) / (name + ".jpg");
    if (!std::filesystem::exists(photo)) write_file(photo, take());
    const auto report = [&](const std::string& fault, const std::string& png) {
      std::cout << std::format("{} in {}: {}\n", name, hand.info().name, fault);
      if (!png.empty()) write_file(Path(photo).replace_extension(".png"), png);
    };
    ++tries_;
    try {
      const std::clock_t start = std::clock();
      const Samples samples = read_samples({&photo, 1}, library(), says, OnDoubt::kRefuse,
                                           PixelArt::kKept, &shipped_segmenter());
      const std::vector<Glyph>& read = samples.glyphs;
      slowest_ = std::max(slowest_, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      const std::u32string wrong = wrong_cells(read, hand, distinct(written), 0.25F);
      const std::u32string flawed = wrong_cells(read, hand, distinct(written), 0);
      if (!wrong.empty()) {
        ++wrong_;
        std::u32string named;
        for (const std::string& note : samples.notes)
          named += from_utf8(note.substr(note.rfind(": ") + 2));
        silent_ += wrong.find_first_of(named) == std::u32string::npos ? 1 : 0;
        report("wrong: " + to_utf8(wrong), comparison(read, hand, wrong));
      } else if (!flawed.empty()) {
        ++flawed_;
        report("flawed: " + to_utf8(flawed), comparison(read, hand, flawed));
      }
    } catch (const Error& error) {
      ++refused_;
      const auto* misread = dynamic_cast<const Misread*>(&error);
      report(error.what(), misread != nullptr ? misread->png() : "");
    }
  }

  void TearDown() override {
    std::cout << std::format(
        "{} tries: {} refused, {} with a wrong cell ({} silently), {} with a lesser flaw\n", tries_,
        refused_, wrong_, silent_, flawed_);
    std::cout << std::format("The slowest took {:.2f} s of processor time to read\n", slowest_);
    EXPECT_EQ(silent_, 0);
    EXPECT_LE(refused_ + wrong_, tries_ * most_unread / 100);
    EXPECT_LE(flawed_, tries_ / 6);
  }

  int most_unread = 2;  // of a hundred
  const Camera camera = {std::stoi(setting("FEWFONT_SIDE", "2400"))};

 private:
  Workspace workspace_;
  double slowest_ = 0;
  int tries_ = 0;
  int refused_ = 0;
  int wrong_ = 0;
  int silent_ = 0;
  int flawed_ = 0;
};

TEST_F(Photos, OfTemplatesAreReadAnyWayUp) {
  const std::array<std::u32string, 3> sheets = {
      template_characters(std::array<std::string, 1>{"ascii"}), U"가노뤄밥숲의짧훤AHag",
      charset("ascii").substr(0, 90)};
  for (const int seed : seeds(3)) {
    Random random(seed);
    const std::u32string characters = distinct(sheets.at(seed % sheets.size()));
    std::u32string written = characters;
    std::erase_if(written, [&](char32_t) { return random.chance(0.15F); });
    const Face face = some_hand(written, random);
    const Hand hand{face, random.between(0.5F, 0.9F)};
    const auto take = [&] {
      return photographed(filled_template(characters, written, hand, random), camera, random);
    };
    attempt(std::format("template-{}", seed), take, face, written, {});
  }
}

TEST_F(Photos, OfPagesAreReadOnAnyPaper) {
  most_unread = 5;  // nothing printed shows where a character ends
  const std::vector<std::vector<std::u32string>> texts = {{U"HOARaegn", U"ij%?=:5k", U"Ea\"xQ"},
                                                          {U"가노뤄밥숲", U"의짧훤가노"},
                                                          {U"HOARaegn"},
                                                          {U"永国我道家", U"新川小八"}};
  for (const int seed : seeds(5)) {
    Random random(seed, 1);
    const std::vector<std::u32string>& rows = texts[seed % texts.size()];
    std::u32string text;
    for (const std::u32string& row : rows) text += row;
    const Face face = some_hand(text, random);
    const Hand hand{face, random.between(0.4F, 0.9F)};
    const auto take = [&] {
      const auto stationery = static_cast<Stationery>(seed % 5);
      return photographed(written_page(rows, hand, stationery, random), camera, random);
    };
    attempt(std::format("page-{}", seed), take, face, text, {text});
  }
}

}  // namespace
}  // namespace fewfont
