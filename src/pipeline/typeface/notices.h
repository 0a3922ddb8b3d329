#pragma once

#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "core/font/samples.h"

namespace fewfont {

/// Writes the font's copyright and licence: the sample font's own notices, and a credit for each
/// content face. `open_font_licence` says that the shipped model or library had a part in it.
void add_notices(DraftFont& font, const std::optional<SampleFont>& source,
                 std::span<const Face* const> contents, bool open_font_licence);

}  // namespace fewfont
