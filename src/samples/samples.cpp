#include "samples/samples.h"

#include <map>
#include <set>

#include "base/error.h"
#include "base/parallel.h"
#include "font_reader/font_file.h"
#include "font_reader/ufo_source.h"
#include "pictures/ink.h"
#include "pictures/svg.h"
#include "samples/file_names.h"
#include "samples/page_samples.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr int kLongestSide = 1600;

Samples inked(const Path& file, std::vector<Glyph> glyphs, SampleFont facts) {
  const auto space = std::ranges::find(glyphs, U' ', &Glyph::character);
  if (space != glyphs.end()) facts.space_advance = space->advance;
  std::erase_if(glyphs, [](const Glyph& g) { return !has_ink(g.character) || g.outline.empty(); });
  if (glyphs.empty()) throw Error(file, "no character of the font has ink");
  return {std::move(glyphs), std::move(facts)};
}

Samples from_font(const Path& file) {
  if (is_ufo(file)) {
    UfoSource ufo = read_ufo(file);
    return inked(file, std::move(ufo.glyphs), {ufo.units_per_em, 0, ufo.copyright, ufo.licence});
  }
  const auto font = std::make_shared<const FontFile>(file);
  return inked(file, font->glyphs(),
      {font->units_per_em(), 0, font->name(NameId::kCopyright), font->name(NameId::kLicence), font});
}

Outline outline_in(const Path& file) {
  const std::string bytes = read_file(file, kLargestPictureFile);
  if (is_svg(bytes)) return svg_outline(file, bytes);
  const std::vector<Picture> pictures = decode_pictures(file, bytes, kLongestSide);
  if (pictures.size() > 1) throw Error(file, "a PDF named for a character must have one page");
  return trace_ink(pictures.front());
}

Samples from_pictures(std::span<const Path> files) {
  std::vector<Glyph> glyphs(files.size());
  parallel_for(files.size(), [&](std::size_t i) {
    glyphs[i] = {*character_named_by(files[i]), outline_in(files[i])};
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

bool is_font(const Path& file) {
  return is_font_name(file) || is_ufo(file);
}

bool is_named(const Path& file) {
  return character_named_by(file).has_value();
}

bool is_hidden(const Path& file) {
  // "..png" is the picture of a full stop.
  return file.filename().string().starts_with('.') && file.stem() != ".";
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> pictures;
  std::vector<Path> fonts;
  for (const Path& file : std::set<Path>(fs::directory_iterator(folder), {})) {
    if (is_hidden(file)) continue;
    if (is_font(file)) {
      fonts.push_back(file);
    } else if (is_picture_name(file) && !fs::is_directory(file)) {
      pictures.push_back(file);
    }
  }
  // A font among pictures is most likely the result of an earlier run.
  if (pictures.empty() && fonts.empty())
    throw Error(folder, "the folder holds no font and no pictures");
  return pictures.empty() ? fonts : pictures;
}

}  // namespace

std::vector<Path> sample_files(std::span<const Path> places) {
  std::vector<Path> files;
  std::set<Path> seen;
  for (const Path& place : places) {
    if (!fs::exists(place)) throw Error(place, "no such file or folder");
    const bool is_folder = fs::is_directory(place) && !is_ufo(place);
    for (const Path& file : is_folder ? files_in(place) : std::vector{place}) {
      if (seen.insert(file.lexically_normal()).second) files.push_back(file);
    }
  }
  return files;
}

Samples read_samples(std::span<const Path> files, std::span<const Face> library,
                     std::span<const std::u32string> says) {
  if (const auto font = std::ranges::find_if(files, is_font); font != files.end()) {
    if (files.size() > 1) throw Error(*font, "a font must be the only sample file");
    if (!says.empty()) throw Error(*font, "--says is for a page of writing, and this is a font");
    return from_font(*font);
  }
  const auto unnamed = std::ranges::find_if_not(files, is_named);
  const bool any_named = std::ranges::any_of(files, is_named);
  if (!says.empty() || !any_named) return read_pages(files, library, says);
  if (unnamed != files.end()) {
    throw Error(*unnamed, std::string(kUnnamed) + ". A page cannot go with single pictures");
  }
  return from_pictures(files);
}

}  // namespace fewfont
