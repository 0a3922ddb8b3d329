#pragma once

#include <map>
#include <optional>

#include "core/font/face.h"
#include "finishing/styling/styling.h"
#include "synthesis/drawing/generator_interface.h"

namespace fewfont {

class PixelLibrary;
class Segmenter;

/// What glyphs are drawn with. Borrowed and only read, so one set serves many calls and threads.
struct Resources {
  const Model& model;
  std::span<const Face> library;
  std::string library_name = "the content library";  // for messages
  /// Set where other processes are to run the model.
  GeneratorFactory generator_for = {};
  /// Without it, the samples of a pixel font are taken as any others.
  const PixelLibrary* pixel_library = nullptr;
  /// For those who read pages with these resources.
  const Segmenter* segmenter = nullptr;
};

struct GenerateOptions {
  /// What to make. With neither, the samples' script decides.
  std::vector<std::string> charsets = {};
  std::optional<std::u32string> text = {};
  /// A tag such as ja or zh-TW, for the forms of Han. Without one, the sets decide, and then the
  /// samples and the text.
  std::string language = {};
  /// Made as well, as far as the library has them. They do not change what else is made.
  std::u32string extra = {};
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
  /// Whether a character that cannot be made is an error, and not just left out.
  bool strict = false;
  /// Whether to write only what the samples' font lacks, as a font of its own.
  bool fallback = false;
  /// For the characters whose first drawing is not wanted, the name of the content face to draw
  /// from instead. One that the library lacks is passed over.
  std::map<char32_t, std::string> contents = {};
  /// How many forms of each character take turns. If not given, three for handwriting and one for
  /// print.
  std::optional<int> variants = {};
  /// Whether letters connect. If not given, they do as the samples do.
  std::optional<bool> join = {};
};

}  // namespace fewfont
