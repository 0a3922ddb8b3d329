#pragma once

#include "core/writing/segmenter.h"
#include "input/handwriting/writing.h"

namespace fewfont {

/// Reads any page of writing by aligning its ink with what it says, and takes the characters that
/// come out clean. Throws Misread if it finds too little of the text.
Reading read_note(const Path& name, const Page& page, std::u32string_view text,
                  std::span<const Face> library, const Segmenter& segmenter);

/// Whether it is sentences, as against a list of characters.
bool is_prose(std::u32string_view text);

}  // namespace fewfont
