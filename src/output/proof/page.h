#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

/// What stands where on a proof. Y points down.
struct ProofPage {
  /// In the proportions of A4.
  static constexpr int kWidth = 1000;
  static constexpr int kHeight = 1414;

  struct Cell {
    Point corner;  // the top left one
    float side;
    bool holds_sample;
  };
  struct PlacedGlyph {
    char32_t character;
    Point origin;
    float scale;
  };
  struct Label {
    std::string text;
    Point origin;
    float size;
    bool is_centred;
  };

  std::vector<Cell> cells;
  std::vector<PlacedGlyph> glyphs;
  std::vector<Label> labels;
};

/// The drawn characters that most need a sample, the neediest first, and mostly letters. Accented
/// letters follow from their parts, and are left out.
std::u32string least_certain(const DraftFont& font, std::size_t count);

/// Running text at several sizes, the least certain glyphs, and as many of all the glyphs as there
/// is room for.
ProofPage proof_page(const DraftFont& font);

}  // namespace fewfont
