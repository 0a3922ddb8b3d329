#pragma once

#include "core/font/face.h"
#include "core/geometry/field.h"
#include "support/workspace.h"

// Shapes, fonts and pictures for tests. The fonts are cut from the content library.
namespace fewfont {

Contour rectangle(Point low, Point high);
/// Within a ten-thousandth of the radius.
Contour circle(Point centre, float radius);
Contour reversed(Contour contour);

const std::vector<Face>& library();
const Face& library_face(std::string_view name);

/// The bytes of a TrueType font with those characters of the face.
std::string font_of(const Face& face, std::u32string_view characters);
std::string font_of(std::vector<Glyph> glyphs, int units_per_em = 1000);

/// The bytes of a grey PNG, from lightnesses between 0 and 1.
std::string png_of(const Field& lightness);
/// The outline in black on white, `scale` pixels to the unit, with a margin.
Field picture_of(const Outline& outline, float scale);

/// The intersection over union of the ink, in the outlines' own places.
float shared_ink(const Outline& a, const Outline& b);
/// The same, after both are given one centre and one height.
float shared_shape(const Outline& a, const Outline& b);

}  // namespace fewfont
