#include "input/page_samples.h"

#include <format>
#include <map>

#include "core/base/error.h"
#include "input/file_names.h"
#include "input/images/picture.h"
#include "input/images/svg.h"
#include "input/template/reading.h"

namespace fewfont {
namespace {

constexpr int kLongestSide = 3000;  // pixels: ten to the millimetre on A4

/// Takes the first of `says` if it needs it.
Reading read_page(const Path& name, const Page& page, std::span<const Face> library,
                  std::span<const std::u32string>& says) {
  std::optional<Reading> reading;
  try {
    reading = read_template(page, library);
  } catch (const Error& error) {
    throw Error(name, error.what());
  }
  if (reading) {
    if (reading->glyphs.empty()) throw Error(name, "nothing is written in the template's boxes");
    return std::move(*reading);
  }
  if (!says.empty()) {
    const std::u32string& text = says.front();
    says = says.subspan(1);
    return read_writing(name, page, text, library);
  }
  if (resembles_template(page)) {
    throw Error(name,
                "the template cannot be read; photograph it flat and sharp, with all four corner "
                "squares and both patterned bands in view");
  }
  throw Error(name, std::string(kUnnamed) +
                        ". For a page of writing, give its text with --says, once for each page");
}

}  // namespace

bool shows_template(const Picture& picture) {
  constexpr int kSmallestPage = 500;  // pixels
  return std::min(picture.lightness.width, picture.lightness.height) >= kSmallestPage &&
         resembles_template(without_lighting(picture.lightness));
}

Samples read_pages(std::span<const Path> files, std::span<const Face> library,
                   std::span<const std::u32string> says) {
  if (files.size() > kMostPages) {
    throw Error(files.front(),
                std::format("{}. Of pages, at most {} are read at once", kUnnamed, kMostPages));
  }
  Samples samples;
  std::map<char32_t, Glyph> by_character;
  for (const Path& file : files) {
    const std::string bytes = read_file(file, kLargestPictureFile);
    if (is_svg(bytes)) throw Error(file, std::string(kUnnamed) + ". An SVG holds one character");
    std::vector<Picture> pictures = decode_pictures(file, bytes, kLongestSide);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
      const std::string name =
          pictures.size() == 1 ? file.string() : std::format("{}, page {}", file.string(), i + 1);
      const Page page = without_lighting(std::move(pictures[i].lightness));
      if (pictures.size() > 1 && is_blank(page)) continue;  // the back of a scanned sheet
      Reading reading = read_page(name, page, library, says);
      for (Glyph& glyph : reading.glyphs) by_character[glyph.character] = std::move(glyph);
      for (const std::string& note : reading.notes) samples.notes.push_back(name + ": " + note);
    }
  }
  if (by_character.empty()) throw Error(files.front(), "every page is blank");
  if (!says.empty()) {
    samples.notes.push_back(
        std::format("{} of the --says texts went unused: each page takes one, and a template none",
                    says.size()));
  }
  for (auto& [character, glyph] : by_character) samples.glyphs.push_back(std::move(glyph));
  return samples;
}

}  // namespace fewfont
