#include "input/read_samples.h"

#include <array>
#include <format>
#include <set>

#include "core/base/error.h"
#include "input/file_names.h"
#include "input/fonts/font_file.h"
#include "input/fonts/font_samples.h"
#include "input/fonts/ufo_source.h"
#include "input/page_samples.h"
#include "input/picture_samples.h"
#include "input/pixels/bitmap_font.h"
#include "input/pixels/sprite_samples.h"
#include "platform/files.h"
#include "platform/system.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFiles = 20000;

bool is_font(const Path& file) {
  return is_font_name(file) || is_bitmap_font_name(file) || is_ufo(file);
}

/// Fonts and sources that cannot be read, which would otherwise be called bad pictures.
void refuse_other_font_formats(const Path& file) {
  constexpr std::array kSources = {".glyphs",   ".glyphspackage", ".sfd", ".sfdir",
                                   ".vfc",      ".vfj",           ".vfb", ".fcp",
                                   ".birdfont", ".designspace",   ".ttx"};
  constexpr std::array kFonts = {".pfa", ".pfb", ".eot", ".dfont", ".fon"};
  const std::string suffix = suffix_of(file);
  if (suffix == ".zip") throw Error(file, "unzip it, and give the files inside");
  if (std::ranges::count(kSources, suffix) > 0)
    throw Error(file, "of font sources only a UFO is read; export this one as a UFO, TTF or OTF");
  if (std::ranges::count(kFonts, suffix) > 0)
    throw Error(file, "this font format is not read; convert it to TTF or OTF");
}

std::string names_of(std::span<const Path> files) {
  constexpr std::size_t kMostNamed = 20;
  std::string names;
  for (const Path& file : files.first(std::min(files.size(), kMostNamed)))
    names += (names.empty() ? "" : ", ") + file.filename().string();
  return files.size() > kMostNamed ? std::format("{} and {} more", names, files.size() - kMostNamed)
                                   : names;
}

bool is_stray(const Path& file) {
  return is_dot_file(file) || file.filename().string().ends_with(kFoundSuffix);
}

void check_count(const Path& place, std::size_t files) {
  if (files > kMostFiles)
    throw Error(place, std::format("more than the limit of {} sample files", kMostFiles));
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> pictures;
  std::vector<Path> fonts;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    if (is_stray(entry)) continue;
    if (is_picture_name(entry) && !entry.is_directory()) {
      pictures.push_back(entry);
    } else if (is_font(entry)) {
      fonts.push_back(entry);
    }
    check_count(folder, pictures.size());
  }
  if (failure) throw Error(folder, "cannot be read: " + failure.message());
  std::ranges::sort(pictures, in_natural_order);
  std::ranges::sort(fonts);
  // A font among pictures is most likely the result of an earlier run.
  if (pictures.empty() && fonts.empty())
    throw Error(folder, "the folder holds no font and no pictures");
  return pictures.empty() ? fonts : pictures;
}

}  // namespace

bool is_dot_file(const Path& file) {
  return file.filename().string().starts_with('.') && file.stem() != ".";
}

std::vector<Path> sample_files(std::span<const Path> places) {
  std::vector<Path> files;
  std::set<Path> seen;
  for (const Path& place : places) {
    if (!fs::exists(place)) throw Error(place, "no such file or folder");
    if (fs::is_directory(place)) refuse_other_font_formats(place);
    const bool is_folder = fs::is_directory(place) && !is_ufo(place);
    for (const Path& file : is_folder ? files_in(place) : std::vector{place}) {
      if (seen.insert(file.lexically_normal()).second) files.push_back(file);
    }
    check_count(place, files.size());
  }
  return files;
}

Samples read_samples(std::span<const Path> files, std::span<const Face> library,
                     std::span<const std::u32string> says, OnDoubt on_doubt, PixelArt pixel_art,
                     const Segmenter* segmenter) {
  if (files.empty()) throw Error("there are no samples");
  std::ranges::for_each(files, refuse_other_font_formats);
  if (const auto font = std::ranges::find_if(files, is_font); font != files.end()) {
    if (files.size() > 1) throw Error(*font, "a font must be the only sample file");
    if (!says.empty())
      throw Error(*font, "a text of what it says is for a page of writing, and this is a font");
    return is_bitmap_font_name(*font) ? read_bitmap_font(*font) : read_font_samples(*font);
  }
  const bool keeps_pixels = pixel_art == PixelArt::kKept;
  std::optional<Samples> samples;
  if (!says.empty()) {
    if (keeps_pixels) samples = read_sprite_sheets(files, says);
    return samples ? std::move(*samples) : read_pages(files, library, says, on_doubt, segmenter);
  }
  std::vector<NamedPicture> named;
  std::vector<Path> strays;
  for (auto file = files.begin();
       const std::optional<char32_t> character : characters_named_by(files)) {
    if (character) {
      named.push_back({*file++, *character});
    } else {
      strays.push_back(*file++);
    }
  }
  if (!named.empty() && keeps_pixels) samples = read_sprites(named);
  if (!named.empty() && !samples) {
    const auto ligatures = std::ranges::stable_partition(
        strays, [](const Path& file) { return ligature_named_by(file).empty(); });
    samples = read_named_pictures(named, library, ligatures);
    strays.erase(ligatures.begin(), ligatures.end());
  }
  if (!samples && keeps_pixels && is_sprite_sheet(files.front())) {
    throw UnlabelledPage(files.front(),
                         "this looks like a sprite sheet, and what it says is not given");
  }
  if (!samples) return read_pages(files, library, says, on_doubt, segmenter);
  // So many are no strays, but samples under names that are not understood.
  if (strays.size() > named.size()) throw Unlabelled(strays.front(), std::string(kUnnamed));
  if (!strays.empty())
    samples->notes.push_back("these files are not named for a character, and were passed over: " +
                             names_of(strays));
  return std::move(*samples);
}

}  // namespace fewfont
