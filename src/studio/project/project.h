#pragma once

#include <map>
#include <memory>

#include "pipeline/typeface/options.h"
#include "studio/project/strokes.h"

namespace fewfont {

/// A font, a page, or pictures that came together.
struct Upload {
  int number = 0;
  std::string title = {};  // the file or folder as the person knows it
  std::vector<std::string> files = {};
  std::vector<std::u32string> says = {};
  /// Corrections to the characters as they were read. A glyph that maps to 0 is removed.
  std::map<char32_t, char32_t> labels = {};

  char32_t label_of(char32_t as_read) const {
    return labels.contains(as_read) ? labels.at(as_read) : as_read;
  }

  friend bool operator==(const Upload&, const Upload&) = default;
};

/// The characters of an upload as they were read.
using CharactersOf = std::function<std::u32string(const Upload&)>;

/// A change replaces a drawing, so that copies of a project share the others.
using Drawings = std::map<char32_t, std::shared_ptr<const Drawing>>;

/// All that a person has given the studio for one font. Of several samples for one character, a
/// drawing comes before a picture, a later picture before an earlier one, and any of them before a
/// font's glyph. Of several fonts, only the last counts.
struct Project {
  std::vector<Upload> uploads;
  Drawings drawings;
  std::optional<float> pen;  // of every drawing; unset until there is one
  GenerateOptions options;   // its `extra` has what was previewed or came in files of strings
  std::string text;          // of the preview; empty for the page's own

  /// Without strokes, the drawing is removed. Throws an Error if it is past a limit.
  void draw(char32_t character, Drawing drawing);
  void add_extra(std::u32string characters);
  /// The two characters trade samples, so a correction never loses one.
  void swap_labels(char32_t a, char32_t b, const CharactersOf& characters_of);
  /// Removes the character's drawing or else its sample in the upload of that number, if any.
  void remove(char32_t character, std::optional<int> upload, const CharactersOf& characters_of);
};

}  // namespace fewfont
