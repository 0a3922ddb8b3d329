#pragma once

#include <optional>

#include "core/font/face.h"
#include "core/font/samples.h"
#include "core/writing/segmenter.h"
#include "input/handwriting/writing.h"
#include "platform/files.h"

namespace fewfont {

/// Ends the name of the picture that shows a misread page, which is no sample itself.
inline constexpr std::string_view kFoundSuffix = "-found.png";

/// Whether its name starts with a dot. "..png" is none, but the picture of a full stop.
bool is_dot_file(const Path& file);

/// The files that `places` stand for, in their order: each file or UFO itself, and a folder's
/// fonts and pictures by name.
std::vector<Path> sample_files(std::span<const Path> places);

/// Whether pixel art keeps its pixels, or is traced as other pictures are.
enum class PixelArt : std::uint8_t { kKept, kTraced };

/// Reads one font or UFO, pictures named for their characters, pages or sprite sheets. `says` has
/// the text of each page that is not a template. The library shows what characters look like. A
/// page that disagrees with its text throws Misread. Without a segmenter, a page must hold the
/// characters of its text and no more, written apart.
Samples read_samples(std::span<const Path> files, std::span<const Face> library = {},
                     std::span<const std::u32string> says = {}, OnDoubt on_doubt = OnDoubt::kRefuse,
                     PixelArt pixel_art = PixelArt::kKept, const Segmenter* segmenter = nullptr);

}  // namespace fewfont
