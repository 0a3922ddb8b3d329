#pragma once

#include <optional>

#include "base/files.h"
#include "base/progress.h"
#include "font_writer/draft_font.h"

namespace fewfont {

struct GenerateOptions {
  std::vector<Path> samples;  // one font, or pictures
  /// What to make. With neither, the samples' script decides.
  std::vector<std::string> charsets;
  std::optional<std::u32string> text;
  std::string family;
  Path model;
  Path library;
  Path content;  // a font to use in place of the library, or empty
  /// Whether the model or the library in use derives from fonts under the Open Font License.
  bool open_font_licence = true;
};

/// A font with the samples and every character asked for.
DraftFont generate(const GenerateOptions& options, const Progress& progress = {});

}  // namespace fewfont
