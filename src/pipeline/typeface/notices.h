#pragma once

#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "core/font/samples.h"

namespace fewfont {

/// Writes the credits, the licence and the embedding limits that follow from where the font's
/// glyphs came from, with a note if they limit what the person may do. `contents` are the faces
/// that the model drew from; with none, the font is wholly the person's.
void add_notices(DraftFont& font, const std::optional<SampleFont>& source,
                 std::span<const Face* const> contents, const Licences& model);

/// For a new font, which must repeat the notices of the one that its samples came from.
void inherit_notices(DraftFont& font, const SampleFont& source);

}  // namespace fewfont
