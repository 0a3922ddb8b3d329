#pragma once

#include <map>
#include <memory>

#include "core/font/samples.h"
#include "pipeline/typeface/options.h"
#include "studio/strokes.h"

namespace fewfont {

/// How many drawings of a character are tried, to find a few that differ.
inline constexpr int kAlternatives = 24;

/// Files that were dropped in together.
struct Upload {
  int number = 0;
  std::vector<std::string> files;
  std::vector<std::u32string> says;
  /// Corrections to the characters as they were read. A glyph that maps to 0 is removed.
  std::map<char32_t, char32_t> labels;
  std::shared_ptr<const Samples> read;

  char32_t label_of(char32_t as_read) const;
  /// Under their corrected labels.
  std::vector<Glyph> glyphs() const;
};

/// All that a person has given the studio. Of several samples for one character, a drawing comes
/// before a picture, a later picture before an earlier one, and any of them before a font's glyph.
struct Project {
  std::vector<Upload> uploads;
  std::map<char32_t, Drawing> drawings;
  GenerateOptions options;
  std::string text;  // of the preview; empty for the page's own

  /// A font replaces an earlier one, whose metrics it would not share.
  void add(Upload upload);
  /// The two characters trade samples, so a correction never loses one.
  void swap_labels(char32_t a, char32_t b);
  /// Removes the sample in use, which uncovers the next.
  void remove(char32_t character);

  /// The samples in use, placed and spaced in one em. May have no glyphs. They name a font's file
  /// only while its own glyphs are unchanged.
  Samples samples(std::span<const Face> library) const;
};

}  // namespace fewfont
