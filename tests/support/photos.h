#pragma once

#include "core/base/random.h"
#include "core/font/face.h"
#include "core/geometry/field.h"
#include "support/canvas.h"

// Sheets of paper with a face's glyphs for writing, and photos of them. Fields hold lightness.
namespace fewfont {

enum class Stationery : std::uint8_t { kPlain, kLined, kSquared, kBoxes, kGrid };

struct Hand {
  const Face& face;
  float darkness = 0.8F;  // pencil has about 0.4
};

/// Painted in millimetres from the bottom left.
Field a4_page(const CanvasWork& work);
/// Lines or squares, all over such a page.
void rule(cairo_t* canvas, Stationery stationery, Random& random);

/// An A4 page with the rows written apart and a little unevenly. Boxes have labels and a heading.
Field written_page(const std::vector<std::u32string>& rows, const Hand& hand, Stationery stationery,
                   Random& random);

/// The template of `characters`, which must be rising, with the boxes of `written` filled in.
Field filled_template(std::u32string_view characters, std::u32string_view written, const Hand& hand,
                      Random& random);

struct Camera {
  int longest_side = 2400;
  float most_turn = 180;  // degrees
  float most_tilt = 25;
};

/// The bytes of a JPEG of the sheet on a grained table: turned, tilted, bent, unevenly lit, partly
/// in shadow, blurred and noisy.
std::string photographed(const Field& sheet, const Camera& camera, Random& random);

}  // namespace fewfont
