#pragma once

#include <map>
#include <optional>
#include <span>

#include "core/font/face.h"
#include "core/geometry/descriptor.h"

namespace fewfont {

/// What some characters usually look like, from a few of the library's faces. They tell which way
/// up a page is, and whether it says what the person claims.
class Exemplars {
 public:
  Exemplars(std::span<const Face> library, std::u32string_view characters,
            std::size_t most_faces = 16);

  /// As small as a full stop or a comma.
  bool is_small(char32_t character) const;
  /// Written in several pieces, as i, % and most of Hangul and Han are.
  bool has_parts(char32_t character) const;

  /// Written with a dot, as i and ? are. True if the library lacks the character.
  bool has_dots(char32_t character) const;
  /// Its width and height in ems, if the library has it.
  std::optional<Point> usual_size(char32_t character) const;

  /// How unlike its character the glyph is.
  float misfit(const Glyph& glyph) const;
  /// How unlike each of the characters the outline is.
  std::vector<float> misfits_to(const Outline& outline, std::u32string_view characters) const;
  /// For each outline, how unlike its character it is.
  std::vector<float> misfits(std::span<const Outline> outlines, std::u32string_view text) const;
  /// How unlike the outlines are, on average, to the characters that each resembles most.
  float misfit_in_any_order(std::span<const Outline> outlines) const;
  /// For each outline, the share of the other characters that it resembles more than its own:
  /// near 0 if it is that character, and a half on average if not.
  std::vector<float> doubts(std::span<const Outline> outlines, std::u32string_view text) const;
  /// The factor that brings the glyphs to their usual size in an em of 1000.
  float usual_scale(std::span<const Glyph> glyphs) const;

 private:
  struct Look {
    std::vector<Descriptor> shapes;  // none if the library lacks the character
    float size = 0.7F;               // the longer side, in ems
    std::optional<Point> box;
    bool has_parts = true;
    bool has_dots = true;

    float misfit(const Descriptor& shape) const;
  };
  std::map<char32_t, Look> looks_;
};

}  // namespace fewfont
