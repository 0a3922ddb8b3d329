#pragma once

#include <hb.h>

#include <memory>
#include <string>
#include <vector>

#include "core/geometry/point.h"

namespace fewfont {

struct ShapedGlyph {
  int id;
  Point at;  // of its origin
  int advance;

  friend bool operator==(const ShapedGlyph&, const ShapedGlyph&) = default;
};

/// Sets text in a font with HarfBuzz, in the font's units.
class Shaper {
 public:
  /// `variation` is such as "wght=900".
  explicit Shaper(std::string_view font, const char* variation = nullptr);

  /// The text is not normalised first. Its script is guessed.
  std::vector<ShapedGlyph> shaped(std::u32string_view text, const char* language = "en",
                                  const char* feature = nullptr) const;
  /// How far the feature kern moves the second character.
  int kerning(char32_t first, char32_t second, const char* language = "en") const;
  /// Where a mark's origin goes, from that of the character before it.
  Point last_offset(std::u32string_view text) const;
  float units_per_em() const { return hb_face_get_upem(hb_font_get_face(font_.get())); }

 private:
  std::shared_ptr<hb_font_t> font_;
};

}  // namespace fewfont
