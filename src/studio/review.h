#pragma once

#include "pipeline/make_font.h"
#include "studio/project/project.h"

namespace fewfont {

// What the page shows of the generated glyphs, for the person to check.

/// The project's options as its download takes them: with all that is previewed or picked, and with
/// the digits and punctuation that any text needs.
GenerateOptions download_options(const Project& project);

struct Survey {
  /// Those that the person's text uses, then other letters, then signs; each least certain first.
  std::u32string ranked;
  std::size_t total = 0;  // how many there will be
};

/// Draws a few more glyphs of the whole font, so that the caller can stop or go on.
Survey survey(Typeface& typeface, const GenerateOptions& options, std::u32string text,
              const Progress& progress);

struct Alternative {
  std::string content;  // the face that it is drawn from; empty for the usual drawing
  Outline outline;      // in an em of `kDrawingEm`
};

/// The usual drawing of the character, the chosen one, and a few that differ most from them.
std::vector<Alternative> alternatives(Typeface& typeface, GenerateOptions options,
                                      char32_t character, const Progress& progress);

}  // namespace fewfont
