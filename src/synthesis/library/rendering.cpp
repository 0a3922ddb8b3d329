#include "synthesis/library/rendering.h"

#include "core/geometry/skeleton.h"

namespace fewfont {

Field centred_field(const Outline& outline, const Transform& to_pixels, int size, float reach) {
  Outline placed = transformed(outline, to_pixels);
  const Point shift = {size / 2.0F - bounds(placed).centre().x, 0};
  return distance_field(transformed(std::move(placed), Transform::shifting(shift)), size, size,
                        reach);
}

Field picture(const Outline& outline, const Transform& to_pixels, int size) {
  Field field = centred_field(outline, to_pixels, size, 0.5F);
  for (float& value : field.values) value *= 2;
  return field;
}

Transform own_frame(const Face& face, char32_t character, int size) {
  const Frame& frame = face.info().frames[script_of(character)];
  return Transform{frame.scale, frame.scale, 0, {0, frame.baseline}}.then(
      Transform::scaling(static_cast<float>(size) / kFrameSize));
}

Transform samples_frame(const FittedFace& fitted, char32_t character, int size) {
  return Transform::shifting({0, -fitted.baseline(script_of(character))})
      .then(Transform::scaling(1 / fitted.scale(script_of(character))))
      .then(own_frame(fitted.face(), character, size));
}

std::vector<Field> content_pictures(const Face& face, char32_t character, int size, bool filled) {
  const Outline outline = face.glyph(character).outline;
  const Transform to_pixels = own_frame(face, character, size);
  if (filled) return {picture(outline, to_pixels, size)};
  const Field field = centred_field(outline, to_pixels, size, size / 8.0F);
  std::vector<Field> pictures = {edge(field), skeleton(field)};
  for (Field& marks : pictures) {
    for (float& value : marks.values) value = 2 * value - 1;
  }
  return pictures;
}

}  // namespace fewfont
