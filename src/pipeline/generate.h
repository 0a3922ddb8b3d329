#pragma once

#include <optional>

#include "core/base/progress.h"
#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "finishing/styling/styling.h"
#include "input/read_samples.h"
#include "synthesis/model.h"

namespace fewfont {

/// What glyphs are drawn with. Borrowed and only read, so one set serves many calls and threads.
struct Resources {
  const Model& model;
  std::span<const Face> library;
  std::string library_name = "the content library";  // for messages
  /// Whether the model or the library derives from fonts under the Open Font License.
  bool open_font_licence = true;
};

struct GenerateOptions {
  /// What to make. With neither, the samples' script decides.
  std::vector<std::string> charsets;
  std::optional<std::u32string> text;
  std::string family;
  /// Whether to add to the samples' font; see pipeline/extend.h.
  std::optional<bool> extend = {};
  Styling styling = {};
  /// For the characters whose first drawing is not wanted, the number of another.
  std::map<char32_t, int> alternatives = {};
};

/// A font with the samples and every character asked for. Reads no file. The samples may come in
/// any order; without a `font` they need only share a scale.
DraftFont generate(const Resources& resources, Samples samples, const GenerateOptions& options,
                   const Progress& progress = {});

/// One font to use in place of the library, read as far as these samples and options need it.
std::vector<Face> read_content(const Path& font, const Samples& samples,
                               const GenerateOptions& options);

}  // namespace fewfont
