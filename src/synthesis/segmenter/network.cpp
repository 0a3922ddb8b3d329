#include "synthesis/segmenter/network.h"

#include "core/font/lettering.h"

namespace fewfont {

Field printed_picture(std::span<const Face> library, char32_t character) {
  const bool is_square = script_of(character) != kLatin;
  const Outline glyph = lettering(library, {&character, 1}, {0, is_square ? 4.0F : 7.0F},
                                  is_square ? kPrintedSide : 0.875F * kPrintedSide);
  const float shift = glyph.empty() ? 0 : kPrintedSide / 2.0F - bounds(glyph).centre().x;
  Field picture = distance_field(transformed(glyph, Transform::shifting({shift, 0})), kPrintedSide,
                                 kPrintedSide, 0.5F);
  for (float& value : picture.values) value += 0.5F;
  return picture;
}

}  // namespace fewfont
