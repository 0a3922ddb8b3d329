#pragma once

#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "platform/files.h"

namespace fewfont {

/// Refuses, before any work is done, a proof that cannot be written or would replace an input.
void check_proof_output(const Path& file, std::span<const Path> inputs);

/// A specimen page in the format that the suffix names: .html, .svg, .pdf or .png, with the samples
/// in colour. The last two are labelled in the library's faces.
std::string proof_bytes(const Path& file, const DraftFont& font, std::span<const Face> library);

}  // namespace fewfont
