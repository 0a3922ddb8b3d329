#include "input/template/printing.h"

#include "core/font/lettering.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/images/quad.h"
#include "input/template/code.h"
#include "input/template/layout.h"

namespace fewfont {
namespace {

constexpr float kPointsPerMillimetre = 72 / 25.4F;
constexpr float kGuideGrey = 0.82F;

void add_square(cairo_t* canvas, Point centre, float side) {
  cairo_rectangle(canvas, centre.x - side / 2, centre.y - side / 2, side, side);
}

void paint_markers_and_code(cairo_t* canvas, std::u32string_view characters) {
  const Field squares = encode_characters(characters);
  for (int row = 0; row < squares.height; ++row) {
    for (int column = 0; column < squares.width; ++column) {
      if (squares.at(column, row) > 0)
        add_square(canvas, sheet::module_centre(column, row), sheet::kModule);
    }
  }
  cairo_fill(canvas);
  for (const Point corner : corners_of({0, 0, sheet::kSize.x, sheet::kSize.y})) {
    add_square(canvas, corner, 3 * sheet::kMarkerUnit);
    cairo_fill(canvas);
    add_square(canvas, corner, 6 * sheet::kMarkerUnit);
    cairo_set_line_width(canvas, sheet::kMarkerUnit);
    cairo_stroke(canvas);
  }
}

void paint_cell(cairo_t* canvas, const Box& box, char32_t character,
                std::span<const Face> library) {
  if (script_of(character) == kLatin) {
    cairo_set_source_rgb(canvas, kGuideGrey, kGuideGrey, kGuideGrey);
    cairo_set_line_width(canvas, sheet::kLineWidth / 2);
    for (const float height : {0.3F, 0.56F, 0.78F}) {  // the baseline, small letters, capitals
      cairo_move_to(canvas, box.left, box.bottom + height * box.height());
      cairo_rel_line_to(canvas, box.width(), 0);
    }
    cairo_stroke(canvas);
  }
  cairo_set_source_rgb(canvas, 0, 0, 0);
  cairo_set_line_width(canvas, sheet::kLineWidth);
  add_square(canvas, box.centre(), box.width());
  cairo_stroke(canvas);
  const float em = box.height() / 4.2F;
  const Outline label = lettering(library, {&character, 1}, {0, box.top + 0.35F * em}, em);
  if (label.empty()) {
    throw Error("the content library has no glyph for " + describe_character(character) +
                " to label its box with; leave it out");
  }
  fill(canvas, transformed(label, Transform::shifting({box.left - bounds(label).left, 0})));
}

}  // namespace

void paint_template(cairo_t* canvas, std::u32string_view characters,
                    std::span<const Face> library) {
  cairo_set_source_rgb(canvas, 0, 0, 0);
  paint_markers_and_code(canvas, characters);
  constexpr float kEm = 3.7F;
  const float left = sheet::cell_box(0, characters.size()).left;
  fill(canvas, lettering(library,
                         U"Write each character inside its box with a dark pen, all at one size. "
                         U"Boxes may stay empty.",
                         {left, 228}, kEm));
  fill(canvas, lettering(library,
                         U"Photograph the page with all four corner squares, then run:  fewfont "
                         U"generate photo.jpg -o MyHand.ttf",
                         {left, 223}, kEm));
  for (std::size_t i = 0; i < characters.size(); ++i)
    paint_cell(canvas, sheet::cell_box(i, characters.size()), characters[i], library);
}

std::string template_pdf(std::u32string text, Point paper, std::span<const Face> library) {
  std::erase_if(text, [](char32_t c) { return !has_ink(c); });
  if (text.empty()) throw Error("the text has no character to write");
  return painted_pdf(paper * kPointsPerMillimetre, [&](cairo_t* canvas) {
    cairo_scale(canvas, kPointsPerMillimetre, -kPointsPerMillimetre);
    cairo_translate(canvas, (paper.x - sheet::kSize.x) / 2, -(paper.y + sheet::kSize.y) / 2);
    paint_template(canvas, distinct(text), library);
  });
}

}  // namespace fewfont
