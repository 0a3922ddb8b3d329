#pragma once

#include <map>
#include <optional>

#include "core/font/face.h"
#include "finishing/styling/styling.h"
#include "synthesis/model.h"

namespace fewfont {

/// What glyphs are drawn with. Borrowed and only read, so one set serves many calls and threads.
struct Resources {
  const Model& model;
  std::span<const Face> library;
  std::string library_name = "the content library";  // for messages
};

struct GenerateOptions {
  /// What to make. With neither, the samples' script decides.
  std::vector<std::string> charsets = {};
  std::optional<std::u32string> text = {};
  /// If empty, a new font gets `default_family`, and an extended one keeps its name.
  std::string family = {};
  std::string default_family = "My Font";
  /// A second name for a new font, in Korean, Chinese or Japanese.
  std::string local_family = {};
  /// Come before those of the samples' font.
  std::string copyright = {};
  std::string designer = {};
  /// Whether to add to the samples' font; see `is_extended`.
  std::optional<bool> extend = {};
  Styling styling = {};
  /// For the characters whose first drawing is not wanted, the number of another.
  std::map<char32_t, int> alternatives = {};
};

}  // namespace fewfont
