#pragma once

#include <optional>

#include "core/font/face.h"
#include "input/fonts/font_file.h"
#include "platform/files.h"

namespace fewfont {

/// What a font tells beyond its shapes. Pictures have no baseline, advances or em.
struct SampleFont {
  float units_per_em = 0;
  float space_advance = 0;  // 0 if it has no space
  std::string copyright;
  std::string licence;
  std::shared_ptr<const FontFile> file = {};  // null for a UFO
  /// Samples from elsewhere for characters that the file lacks, in rising order.
  std::u32string joined = {};
};

struct Samples {
  std::vector<Glyph> glyphs;  // inked, at least one, by rising character
  std::optional<SampleFont> font;
  std::vector<std::string> notes = {};  // what the person should know of how they were read
};

/// Ends the name of the picture that shows a misread page, which is no sample itself.
inline constexpr std::string_view kFoundSuffix = "-found.png";

/// The files that `places` stand for, in their order: each file or UFO itself, and a folder's
/// fonts and pictures by name.
std::vector<Path> sample_files(std::span<const Path> places);

/// Reads one font or UFO, pictures named for their characters, or pages. `says` has the text of
/// each page that is not a template. The library shows what characters look like, which only pages
/// need. A page that disagrees with its text throws Misread.
Samples read_samples(std::span<const Path> files, std::span<const Face> library = {},
                     std::span<const std::u32string> says = {});

}  // namespace fewfont
