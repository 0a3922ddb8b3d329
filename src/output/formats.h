#pragma once

#include "core/font/draft_font.h"
#include "platform/files.h"

namespace fewfont {

enum class FontFormat : std::uint8_t { kTrueType, kOpenType, kWoff2, kUfo };

/// By the suffix: .ttf, .otf, .woff2, .ufo or .ufoz. Throws an Error for any other.
FontFormat format_of(const Path& file);

/// The font as one file; a UFO comes zipped, as .ufoz. The draft must have a glyph. The same draft
/// gives the same bytes.
std::string to_bytes(const DraftFont& font, FontFormat format);

/// Refuses, before any work is done, an output that cannot be written or would replace an input.
void check_font_output(const Path& file, std::span<const Path> inputs);

/// Writes the format that the suffix names, in one step. A .ufo is a folder.
void write_font(const Path& file, const DraftFont& font);

}  // namespace fewfont
