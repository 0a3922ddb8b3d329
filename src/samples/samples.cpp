#include "samples/samples.h"

#include <map>

#include "base/error.h"
#include "base/parallel.h"
#include "font_reader/font_file.h"
#include "samples/file_names.h"
#include "samples/ink.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr int kLongestSide = 1600;

Samples from_font(const Path& file) {
  const FontFile font(file);
  SampleFont facts{font.units_per_em(), 0, font.name(NameId::kCopyright),
                   font.name(NameId::kLicence)};
  std::vector<Glyph> glyphs;
  for (const char32_t character : font.characters()) {
    Glyph glyph = font.glyph(character);
    if (character == ' ') facts.space_advance = glyph.advance;
    if (has_ink(character) && !glyph.outline.empty()) glyphs.push_back(std::move(glyph));
  }
  if (glyphs.empty()) throw Error(file, "no character of the font has ink");
  return {std::move(glyphs), std::move(facts)};
}

Samples from_pictures(std::span<const Path> files) {
  std::vector<Glyph> glyphs(files.size());
  parallel_for(files.size(), [&](std::size_t i) {
    const Picture picture = read_picture(files[i], kLongestSide);
    const std::optional<char32_t> character = character_named_by(files[i]);
    if (!character) {
      throw Error(files[i],
                  "the name does not say which character this is; name it like A.png, "
                  "A_.png, uni0041.png or U+0041.png");
    }
    glyphs[i] = {*character, trace_ink(picture)};
    if (glyphs[i].outline.empty()) throw Error(files[i], "the picture has no ink");
  });
  std::map<char32_t, Path> seen;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (const auto [other, is_new] = seen.emplace(glyphs[i].character, files[i]); !is_new) {
      throw Error(files[i], "shows " + describe_character(glyphs[i].character) + ", and so does " +
                                other->second.string() + "; keep one of them");
    }
  }
  std::ranges::sort(glyphs, {}, &Glyph::character);
  return {std::move(glyphs), std::nullopt};
}

bool is_hidden(const Path& file) {
  // "..png" is the picture of a full stop.
  return file.filename().string().starts_with('.') && file.stem() != ".";
}

}  // namespace

std::vector<Path> sample_files(std::span<const Path> places) {
  std::vector<Path> files;
  for (const Path& place : places) {
    if (!fs::is_directory(place)) {
      if (!fs::exists(place)) throw Error(place, "no such file or folder");
      files.push_back(place);
      continue;
    }
    std::vector<Path> pictures;
    std::vector<Path> fonts;
    for (const auto& entry : fs::directory_iterator(place)) {
      if (entry.is_directory() || is_hidden(entry)) continue;
      if (is_font_name(entry)) {
        fonts.push_back(entry);
      } else if (is_picture_name(entry) || character_named_by(entry)) {
        pictures.push_back(entry);
      }
    }
    // A font among pictures is most likely the result of an earlier run.
    const std::vector<Path>& found = pictures.empty() ? fonts : pictures;
    if (found.empty()) throw Error(place, "the folder holds no font and no pictures");
    files.insert(files.end(), found.begin(), found.end());
  }
  std::ranges::sort(files);
  files.erase(std::ranges::unique(files).begin(), files.end());
  return files;
}

Samples read_samples(std::span<const Path> files) {
  const auto font = std::ranges::find_if(files, is_font_name);
  if (font == files.end()) return from_pictures(files);
  if (files.size() > 1) throw Error(*font, "a font must be the only sample file");
  return from_font(*font);
}

}  // namespace fewfont
