// Seeded photos of paragraphs, as a phone would take them. For a longer study, set what
// photos_test.cpp describes. Each test then takes those of the fonts that write as it needs.
#include <ctime>
#include <format>
#include <iostream>

#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "curation/font_collection.h"
#include "input/fonts/face_reader.h"
#include "input/handwriting/misread.h"
#include "input/read_samples.h"
#include "pipeline/resource_files.h"
#include "support/notes.h"
#include "support/shaper.h"
#include "support/specimens.h"
#include "support/study.h"

namespace fewfont {
namespace {

struct Writer {
  Face face;
  std::optional<Shaper> shaper = {};

  float kerning(char32_t first, char32_t second) const {
    return shaper ? shaper->kerning(first, second) / shaper->units_per_em() : 0;
  }
};

std::vector<Writer> writers(const std::string& kind, const std::vector<const char*>& own) {
  std::vector<Writer> all;
  const Path folder = setting("FEWFONT_HANDS", "");
  if (folder.empty()) {
    for (const char* name : own) all.push_back({library_face(name)});
    return all;
  }
  for (const Path& font : find_fonts(std::array{folder / kind})) {
    all.push_back(
        {read_face({&font, 1}, [](char32_t c) { return c < 0x80 || script_of(c) != kLatin; }),
         Shaper(read_file(font, 64 * kMebibyte))});
  }
  return all;
}

/// `least_taken` is a share of each page's distinct characters, on average.
void study(const std::string& kind, Script script, const std::vector<const char*>& own,
           float least_taken) {
  const std::vector<Writer> all = writers(kind, own);
  const Workspace workspace;
  const Camera camera = {std::stoi(setting("FEWFONT_SIDE", "2400"))};
  int tries = 0;
  int refused = 0;
  float share_taken = 0;
  std::size_t taken = 0;
  std::size_t wrong = 0;
  double slowest = 0;
  for (const int seed : seeds(2)) {
    Random random(seed, script);
    const Writer& writer = all[seed % all.size()];
    const std::u32string text =
        made_up_prose(script, writer.face.characters(), script == kLatin ? 300 : 130, random);
    const Stationery stationery = random.chance(0.35F) ? Stationery::kLined : Stationery::kPlain;
    const WrittenNote note =
        written_note(text, {writer.face, random.between(0.6F, 0.9F)},
                     std::bind_front(&Writer::kerning, &writer), stationery, random);
    const std::string name = std::format("{}-{}", kind, seed);
    const Path photo = Path(setting("FEWFONT_PHOTOS", workspace / "")) / (name + ".jpg");
    if (!std::filesystem::exists(photo))
      write_file(photo, photographed(note.lightness, camera, random));
    write_file(Path(photo).replace_extension(".txt"), to_utf8(text));
    ++tries;
    std::cout << std::format("{} in {}: ", name, writer.face.info().name);
    try {
      const std::clock_t start = std::clock();
      const Samples samples = read_samples({&photo, 1}, library(), {&text, 1}, OnDoubt::kRefuse,
                                           PixelArt::kKept, &shipped_segmenter());
      slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      const std::vector<Glyph> faulty = wrongly_cut(samples.glyphs, note);
      share_taken += static_cast<float>(samples.glyphs.size()) / note.copies.size();
      taken += samples.glyphs.size();
      wrong += faulty.size();
      std::cout << std::format("{} of {} taken; wrong: {}\n", samples.glyphs.size(),
                               note.copies.size(), to_utf8(characters_of(faulty)));
    } catch (const Misread& misread) {
      ++refused;
      std::cout << misread.what() << '\n';
    }
  }
  std::cout << std::format(
      "{}: {} tries, {} refused; {:.1f}% of the characters taken, and {} of those {} wrong. The "
      "slowest took {:.2f} s of processor time\n",
      kind, tries, refused, 100 * share_taken / tries, wrong, taken, slowest);
  EXPECT_LE(refused, tries / 20);
  EXPECT_GE(share_taken / tries, least_taken);
  EXPECT_LE(wrong, 1 + taken / 100);
}

TEST(NotePhotos, UnjoinedLatin) {
  study("unjoined", kLatin, {"Handlee Regular", "Gaegu Regular"}, 0.8F);
}

TEST(NotePhotos, JoinedLatin) {
  study("joined", kLatin, {"Sacramento", "Dancing Script Regular"}, 0.6F);
}

TEST(NotePhotos, Korean) {
  study("korean", kHangul, {"Gaegu Regular", "Nanum Pen Script"}, 0.8F);
}

TEST(NotePhotos, Chinese) {
  study("chinese", kHan, {"Ma Shan Zheng Regular", "Long Cang Regular"}, 0.8F);
}

}  // namespace
}  // namespace fewfont
