#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/font/attachment.h"
#include "core/font/face.h"
#include "core/font/licence.h"
#include "core/font/substitution.h"
#include "core/geometry/outline.h"
#include "core/text/han_regions.h"

namespace fewfont {

/// Of a font whose glyphs are whole pixels.
struct FontPixels {
  float size;           // in units
  int ascent, descent;  // of its line, in pixels; ink beyond them makes that taller
};

/// What a glyph without a code point stands for; see unencoded.h.
struct Unencoded {
  std::u32string characters;  // several for a ligature
  std::string suffix;         // of its name, such as ".alt1"
};

/// A font before it has a format. Text is UTF-8.
struct DraftFont {
  int units_per_em = 1000;
  /// By rising character, spaces included, each fully drawn. The unencoded ones come last, with
  /// their keys for characters, here and in the members below.
  std::vector<Glyph> glyphs;
  std::map<char32_t, Unencoded> unencoded;
  std::string family;
  std::string local_family;  // its name in Korean, Chinese or Japanese, or empty
  Terms terms;
  std::set<HanRegion> regions;  // that the samples' font was for
  std::optional<FontPixels> pixels;

  /// These three name only characters that are among the glyphs. A composite's glyph has the
  /// outlines of its components, which are not composites themselves.
  std::map<char32_t, std::vector<Component>> composites;
  std::map<char32_t, std::vector<Anchor>> anchors;
  Kerning kerning;
  /// For glyphs that are made of parts which have no character, and which may overlap.
  std::map<char32_t, std::vector<ContourGroup>> parts;
  std::vector<Substitution> substitutions;  // in the order in which they act

  std::u32string samples;  // in rising order
  /// From 0 to 1, for each character that the model drew.
  std::map<char32_t, float> certainty;
  /// Characters that the model left blank, which have the content face's glyph instead; rising.
  std::u32string fallbacks;
  /// Characters that are in too many pieces or have lost a counter; rising.
  std::u32string faulty;
  std::vector<std::string> notes;  // what the person should know

  bool is_sample(char32_t character) const {
    return std::ranges::binary_search(samples, character);
  }

  /// For a glyph that is replaced or removed: what was wrong with its drawing no longer holds.
  void clear_faults(char32_t character) {
    std::erase(fallbacks, character);
    std::erase(faulty, character);
  }

  /// Their characters must be new to it.
  void add(std::vector<Glyph> more) {
    std::ranges::move(more, std::back_inserter(glyphs));
    std::ranges::sort(glyphs, {}, &Glyph::character);
  }

  /// The glyphs that have a code point.
  std::span<const Glyph> encoded() const {
    return std::span(glyphs).first(glyphs.size() - unencoded.size());
  }

  /// Null if the font lacks the character.
  const Glyph* find(char32_t character) const {
    const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
    return found != glyphs.end() && found->character == character ? &*found : nullptr;
  }

  /// The character's place in a font file, where .notdef comes first; 0 if the font lacks it.
  int glyph_id(char32_t character) const {
    const Glyph* glyph = find(character);
    return glyph == nullptr ? 0 : static_cast<int>(glyph - glyphs.data()) + 1;
  }
};

/// A new font's line reaches at least this far up and down, in percent of the em.
inline constexpr int kLeastAscender = 92;
inline constexpr int kLeastDescender = 28;

/// With the .notdef glyph, a font has room for this many characters.
inline constexpr std::size_t kMostCharacters = 65534;

}  // namespace fewfont
