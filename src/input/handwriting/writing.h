#pragma once

#include <optional>

#include "core/font/samples.h"
#include "core/geometry/annotated_picture.h"
#include "input/handwriting/exemplars.h"
#include "input/handwriting/page.h"
#include "platform/files.h"

namespace fewfont {

/// The characters read from a page.
struct Reading {
  std::vector<Glyph> glyphs;        // each character once, at its usual size in an em of 1000
  std::vector<std::string> notes;   // what the person should know of how they were read
  std::vector<Glyph> repeats = {};  // as in Samples
  std::optional<SampleWriting> writing = {};
  std::shared_ptr<const AnnotatedPicture> found = {};  // what was taken, if not all was
};

/// What to do with a page on which a run of characters is `doubted`. One that was accepted before,
/// and whose labels the person may have corrected since, must open again.
enum class OnDoubt : std::uint8_t { kRefuse, kNote };

/// Reads a page of characters written apart, in rows or in boxes, any way up. `text` is what it
/// says, in reading order; its spaces count for nothing. Throws Misread if the two disagree.
Reading read_writing(const Path& name, const Page& page, std::u32string text,
                     std::span<const Face> library, OnDoubt on_doubt);

/// Of each character, the outline that is most like it, brought to its usual size. A note names
/// those that are still `doubted`.
Reading best_of_each(std::span<const Glyph> written, const std::vector<bool>& doubts,
                     const Exemplars& exemplars);

}  // namespace fewfont
