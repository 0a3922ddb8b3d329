#pragma once

#include "input/handwriting/exemplars.h"
#include "input/handwriting/rows.h"

namespace fewfont {

/// Splits the rows into characters at their wide gaps. The text decides only what the gaps leave
/// open, such as whether two near strokes are one character, so the count may differ from it.
std::vector<InkGroup> segment_characters(std::span<const Row> rows, std::u32string_view text,
                                         const Exemplars& exemplars);

/// Whether the first row is set close, as a heading is, above characters written apart.
bool starts_with_heading(std::span<const Row> rows);

}  // namespace fewfont
