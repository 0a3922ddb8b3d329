#include <format>

#include "commands.h"
#include "core/base/spread.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/read_samples.h"
#include "pipeline/pixel_files.h"
#include "pipeline/typeface/pixel_drawer.h"

namespace fewfont {
namespace {

constexpr int kNear = 2;  // pixels that may differ
constexpr std::size_t kFewestHidden = 20;

struct Task {
  std::string name;
  std::u32string samples, hidden;
};

std::u32string range(char32_t first, char32_t last, char32_t step = 1) {
  std::u32string characters;
  for (char32_t c = first; c <= last; c += step) characters += c;
  return characters;
}

std::vector<Task> tasks() {
  const std::u32string ascii = charset("ascii");
  std::u32string accented = range(U'À', U'ž');
  std::erase_if(accented, [](char32_t c) { return !is_letter(c); });
  return {
      {"8 letters to letters and digits", U"HOARaegn",
       range('0', '9') + range('A', 'Z') + range('a', 'z')},
      {"ASCII to accented Latin", ascii, accented},
      {"Latin-1 to Latin Extended-A", ascii + range(U'¡', U'ÿ'), accented},
      {"ASCII to Greek and Cyrillic", ascii,
       range(U'Α', U'Ω') + range(U'α', U'ω') + range(U'А', U'я')},
      {"8 syllables to Hangul", U"가노봄숲의짧밥훤", charset("hangul-2350")},
      {"2,350 syllables to the others", charset("hangul-2350"), some_of(charset("hangul"), 1500)}};
}

/// Side bearings do not count, but heights do.
int pixels_apart(const Bitmap& ours, const Bitmap& theirs) {
  const Bitmap aligned = ours.moved(theirs.box().left - ours.box().left, 0);
  return std::min({difference(aligned, theirs), difference(aligned.moved(1, 0), theirs),
                   difference(aligned.moved(-1, 0), theirs)});
}

/// Copies each glyph from the face, among those that have it, that is fewest pixels from the
/// samples.
class NearestFace {
 public:
  NearestFace(std::span<const PixelFace> faces, const PixelGlyphs& samples) {
    const Script script = script_of(samples.begin()->first);
    for (const PixelFace& face : faces) {
      const PixelGlyphs& glyphs = face.sections[script].glyphs();
      if (glyphs.empty()) continue;
      // Faces differ in where they stand Hangul.
      for (int rise = script == kLatin ? 0 : -3; rise <= (script == kLatin ? 0 : 3); ++rise) {
        int sum = 0;
        for (const auto& [c, sample] : samples)
          sum += pixels_apart(glyphs.contains(c) ? glyphs.at(c).ink.moved(0, rise) : Bitmap(),
                              sample.ink);
        ranked_.emplace(sum, std::pair(&glyphs, rise));
      }
    }
  }

  Bitmap copy(char32_t c) const {
    for (const auto& [distance, face] : ranked_) {
      if (face.first->contains(c)) return face.first->at(c).ink.moved(0, face.second);
    }
    return {};
  }

 private:
  std::multimap<int, std::pair<const PixelGlyphs*, int>> ranked_;
};

struct Score {
  float near = 0, apart = 0;

  void add(int pixels, float weight) {
    near += pixels <= kNear ? 100 * weight : 0;
    apart += pixels * weight;
  }
};

std::string picture_of(const std::vector<std::array<Bitmap, 2>>& pairs) {
  PixelBox all;
  for (const auto& [theirs, ours] : pairs) all = around(all, around(theirs.box(), ours.box()));
  std::string text;
  for (const int which : {0, 1}) {
    for (int y = all.top - 1; y >= all.bottom; --y, text += '\n') {
      for (const auto& pair : pairs) {
        for (int x = 0; x <= all.width(); ++x)
          text += pair[which].at(pair[which].box().left + x, y) ? '#' : '.';
      }
    }
  }
  return text;
}

}  // namespace

std::string measure_faces(const Path& table, const Path& folder, const std::string& use,
                          bool with_pictures) {
  const std::span<const PixelFace> faces = shipped_pixel_library().faces();
  std::vector<std::pair<std::string, PixelFont>> fonts;
  for (const FontRow& row : rows_of(table, use)) {
    PixelFont& font = fonts.emplace_back(row.at("name"), font_of(row, folder)).second;
    std::erase_if(font.glyphs, [&](const auto& entry) { return !is_used(row, entry.first); });
  }
  std::string details;
  std::string summary =
      "task\tfonts\tglyphs\t% near\t% near, copied\tpixels apart\tpixels apart, copied\n";
  for (const Task& task : tasks()) {
    Score ours;
    Score copied;
    int font_count = 0;
    std::size_t glyph_count = 0;
    for (const auto& [name, font] : fonts) {
      const int baseline = measure_alphabets(font.glyphs).baseline;
      const auto truth = [&](char32_t c) { return font.glyphs.at(c).ink.moved(0, -baseline); };
      PixelGlyphs samples;
      for (const char32_t c : task.samples) {
        if (font.glyphs.contains(c)) samples[c] = {truth(c), font.glyphs.at(c).advance};
      }
      std::u32string hidden = task.hidden;
      std::erase_if(hidden,
                    [&](char32_t c) { return samples.contains(c) || !font.glyphs.contains(c); });
      // Some fonts map Greek letters to the Latin ones that sound alike.
      if (font.glyphs.contains(U'Γ') && font.glyphs.contains('G') && truth(U'Γ') == truth('G'))
        std::erase_if(hidden, [](char32_t c) { return c >= U'Α' && c <= U'ω'; });
      if (hidden.size() < kFewestHidden || 10 * samples.size() < 9 * task.samples.size()) continue;
      PixelLine line = line_of(font.facts, font.grid);
      if (line.rows) line.rows = {line.rows->first - baseline, line.rows->second - baseline};
      PixelDrawer drawer(faces, samples, line);
      const NearestFace nearest(faces, samples);
      Score own;
      std::vector<std::array<Bitmap, 2>> pairs;
      for (const char32_t c : hidden) {
        const bool is_made = std::ranges::binary_search(drawer.drawable(), c);
        const Bitmap drawn = is_made ? drawer.draw(c, {}).glyph.ink : Bitmap();
        for (Score* score : {&own, &ours})
          score->add(pixels_apart(drawn, truth(c)), 1.0F / hidden.size());
        copied.add(pixels_apart(nearest.copy(c), truth(c)), 1.0F / hidden.size());
        pairs.push_back({truth(c), drawn});
      }
      ++font_count;
      glyph_count += hidden.size();
      pairs.resize(std::min<std::size_t>(pairs.size(), 120));
      if (with_pictures)
        details += std::format("{}, {}: {:.0f}%\n{}", task.name, name, own.near, picture_of(pairs));
    }
    if (font_count == 0) continue;
    summary += std::format("{}\t{}\t{}\t{:.1f}\t{:.1f}\t{:.1f}\t{:.1f}\n", task.name, font_count,
                           glyph_count, ours.near / font_count, copied.near / font_count,
                           ours.apart / font_count, copied.apart / font_count);
  }
  return details + summary;
}

std::string list_recognised(std::span<const Path> files) {
  std::string lines;
  for (const Path& file : files) {
    const Samples samples = read_samples({&file, 1});
    for (const std::u32string_view some : {U"", U"HOARaegn", U"HOAR", U"EH", U"O"}) {
      std::vector<Glyph> glyphs = samples.glyphs;
      std::erase_if(glyphs,
                    [&](const Glyph& g) { return !some.empty() && !some.contains(g.character); });
      if (const std::optional<PixelGrid> grid = find_grid(glyphs, samples.font->units_per_em)) {
        lines += std::format("{}\t{}\t{:.2f} pixels to the em\n", file.string(),
                             some.empty() ? "all" : to_utf8(some),
                             samples.font->units_per_em / grid->pixel);
      }
    }
  }
  return lines + std::format("{} fonts were read\n", files.size());
}

}  // namespace fewfont
