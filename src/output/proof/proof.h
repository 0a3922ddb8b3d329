#pragma once

#include "core/font/draft_font.h"
#include "platform/files.h"

namespace fewfont {

/// Refuses, before any work is done, a proof that cannot be written or would replace an input.
void check_proof_output(const Path& file, std::span<const Path> inputs);

/// A specimen page in the format that the suffix names: .html, .svg, .pdf or .png.
std::string proof_bytes(const Path& file, const DraftFont& font);

}  // namespace fewfont
