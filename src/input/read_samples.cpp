#include "input/read_samples.h"

#include <format>
#include <set>

#include "core/base/error.h"
#include "input/file_names.h"
#include "input/fonts/font_file.h"
#include "input/fonts/font_samples.h"
#include "input/fonts/ufo_source.h"
#include "input/page_samples.h"
#include "input/picture_samples.h"
#include "platform/files.h"
#include "platform/system.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFiles = 20000;

bool is_font(const Path& file) {
  return is_font_name(file) || is_ufo(file);
}

bool is_named(const Path& file) {
  return character_named_by(file).has_value();
}

bool is_stray(const Path& file) {
  const std::string name = file.filename().string();
  // "..png" is the picture of a full stop.
  return (name.starts_with('.') && file.stem() != ".") || name.ends_with(kFoundSuffix);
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

std::vector<Path> sample_files(std::span<const Path> places) {
  std::vector<Path> files;
  std::set<Path> seen;
  for (const Path& place : places) {
    if (!fs::exists(place)) throw Error(place, "no such file or folder");
    const bool is_folder = fs::is_directory(place) && !is_ufo(place);
    for (const Path& file : is_folder ? files_in(place) : std::vector{place}) {
      if (seen.insert(file.lexically_normal()).second) files.push_back(file);
    }
    check_count(place, files.size());
  }
  return files;
}

Samples read_samples(std::span<const Path> files, std::span<const Face> library,
                     std::span<const std::u32string> says) {
  if (files.empty()) throw Error("there are no samples");
  if (suffix_of(files.front()) == ".ufoz")
    throw Error(files.front(), "unzip it, and give the .ufo folder inside");
  if (const auto font = std::ranges::find_if(files, is_font); font != files.end()) {
    if (files.size() > 1) throw Error(*font, "a font must be the only sample file");
    if (!says.empty()) throw Error(*font, "--says is for a page of writing, and this is a font");
    return read_font_samples(*font);
  }
  const auto unnamed = std::ranges::find_if_not(files, is_named);
  const bool any_named = std::ranges::any_of(files, is_named);
  if (!says.empty() || !any_named) return read_pages(files, library, says);
  if (unnamed != files.end()) {
    throw Error(*unnamed, std::string(kUnnamed) + ". A page cannot go with single pictures");
  }
  std::optional<Samples> samples = read_named_pictures(files);
  return samples ? std::move(*samples) : read_pages(files, library, says);
}

}  // namespace fewfont
