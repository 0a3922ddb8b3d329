#pragma once

#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "platform/outputs.h"

namespace fewfont {

/// A proof replaces only one that no one has annotated, and never a picture of theirs.
void check_proof_output(const Path& file, OutputCheck& outputs);

/// A specimen page in the format that the suffix names: .html, .svg, .pdf or .png, with the samples
/// in colour. The last two are labelled in the library's faces.
std::string proof_bytes(const Path& file, const DraftFont& font, std::span<const Face> library);

}  // namespace fewfont
