#include "input/page_samples.h"

#include <format>
#include <map>
#include <numeric>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/file_names.h"
#include "input/handwriting/misread.h"
#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "input/images/pen.h"
#include "input/images/picture.h"
#include "input/images/svg.h"
#include "input/notes/note.h"
#include "input/template/reading.h"

namespace fewfont {
namespace {

// Characters of one page's text.
constexpr std::size_t kLongestText = 5000;
constexpr std::size_t kMostCounted = 1000;
constexpr std::size_t kFewestAligned = 4;

bool has_many_pieces(const Page& page, char32_t character) {
  const Field sheet = sheet_of(page);
  const Pen pen = measure_pen({&sheet, 1});
  if (pen.darkness == 0) return false;
  std::vector<float> areas;
  for (const Blob& blob : blobs_above(blurred(sheet, 1), pen.darkness / 2)) {
    // Dust, and the dots of a dotted style, are no longer than they are wide.
    if (std::max(blob.box.width(), blob.box.height()) > std::max(3.5F * pen.width, 12.0F))
      areas.push_back(blob.area);
  }
  const std::size_t most = script_of(character) == kLatin ? 3 : 24;
  if (areas.size() <= most) return false;
  // One piece may be the grid of a form.
  return areas.size() > 6 * most ||
         std::ranges::max(areas) < 0.35F * std::accumulate(areas.begin(), areas.end(), 0.0F);
}

/// Counting takes every character of a sheet, and reads boxes; aligning reads all else.
Reading read_said_page(const Path& name, const Page& page, const std::u32string& text,
                       std::span<const Face> library, OnDoubt on_doubt,
                       const Segmenter* segmenter) {
  const std::size_t count = std::ranges::count_if(text, has_ink);
  if (count == 0 || count > kLongestText)
    throw Error(name, std::format("what a page says must be 1 to {} characters", kLongestText));
  if (segmenter == nullptr) return read_writing(name, page, text, library, on_doubt);
  if (is_prose(text) || count > kMostCounted)
    return read_note(name, page, text, library, *segmenter);
  try {
    return read_writing(name, page, text, library, on_doubt);
  } catch (const Misread&) {
    // A few characters could be found by chance among others.
    if (count < kFewestAligned) throw;
    return read_note(name, page, text, library, *segmenter);
  }
}

/// Takes the first of `says` if it needs it.
Reading read_page(const Path& name, const Page& page, std::span<const Face> library,
                  std::span<const std::u32string>& says, OnDoubt on_doubt,
                  const Segmenter* segmenter) {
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
    return read_said_page(name, page, text, library, on_doubt, segmenter);
  }
  if (resembles_template(page)) {
    throw Error(name,
                "the template cannot be read; photograph it flat and sharp, with all four corner "
                "squares and both patterned bands in view");
  }
  if (!has_many_pieces(page, 'A')) throw Unlabelled(name, std::string(kUnnamed));
  throw UnlabelledPage(name, "this looks like a page of writing, and what it says is not given");
}

}  // namespace

bool shows_page(const Picture& picture, std::optional<char32_t> character) {
  // In pixels: the shorter side of a template, and the longer side of any page.
  constexpr int kSmallestTemplate = 500;
  constexpr int kSmallestPage = 300;
  const auto [shorter, longer] = std::minmax(picture.lightness.width, picture.lightness.height);
  if (longer < kSmallestPage) return false;
  const Page page = without_lighting(picture.lightness);
  return (shorter >= kSmallestTemplate && resembles_template(page)) ||
         (character && has_many_pieces(page, *character));
}

Samples read_pages(std::span<const Path> files, std::span<const Face> library,
                   std::span<const std::u32string> says, OnDoubt on_doubt,
                   const Segmenter* segmenter) {
  if (files.size() > kMostPages) {
    throw Unlabelled(files.front(), std::format("{}. Of pages, at most {} are read at once",
                                                kUnnamed, kMostPages));
  }
  Samples samples;
  std::map<char32_t, Glyph> by_character;
  for (const Path& file : files) {
    const std::string bytes = read_file(file, kLargestPictureFile);
    if (is_svg(bytes)) {
      throw Unlabelled(
          file,
          std::string(says.empty() ? kUnnamed
                                   : "an SVG holds one character, and is not read as a page"));
    }
    std::vector<Picture> pictures = decode_pictures(file, bytes, kLongestPageSide);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
      const std::string name =
          pictures.size() == 1 ? file.string() : std::format("{}, page {}", file.string(), i + 1);
      const Page page = without_lighting(std::move(pictures[i].lightness));
      if (pictures.size() > 1 && is_blank(page)) continue;  // the back of a scanned sheet
      const bool is_first = by_character.empty();
      Reading reading = read_page(name, page, library, says, on_doubt, segmenter);
      for (Glyph& glyph : reading.glyphs) by_character[glyph.character] = std::move(glyph);
      std::ranges::move(reading.repeats, std::back_inserter(samples.repeats));
      if (reading.found) samples.found.push_back(reading.found);
      // Only if every page has spacing do all the glyphs have theirs.
      samples.writing = is_first || samples.writing ? reading.writing : std::nullopt;
      for (const std::string& note : reading.notes) samples.notes.push_back(name + ": " + note);
    }
  }
  if (by_character.empty()) throw Error(files.front(), "every page is blank");
  if (!says.empty()) {
    samples.notes.push_back(std::format(
        "{} of the texts went unused: each page takes one, and a template none", says.size()));
  }
  for (auto& [character, glyph] : by_character) samples.glyphs.push_back(std::move(glyph));
  return samples;
}

}  // namespace fewfont
