#pragma once

#include "core/font/drawn_glyph.h"
#include "studio/json.h"

namespace fewfont {

// Jobs and their results are CBOR, with plain values as they lie in memory.

inline std::string to_cbor(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

template <class T>
Json as_binary(const std::vector<T>& values) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(values.data());
  return Json::binary({bytes, bytes + values.size() * sizeof(T)});
}

template <class T>
std::vector<T> from_binary(const Json& json) {
  static_assert(std::is_trivially_copyable_v<T>);
  const Json::binary_t& bytes = json.get_binary();
  std::vector<T> values(bytes.size() / sizeof(T));
  std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(values.data()));
  return values;
}

inline Json glyph_json(const Glyph& glyph) {
  Json contours = Json::array();
  for (const Contour& contour : glyph.outline) contours.push_back(as_binary(contour));
  return {glyph.character, glyph.advance, std::move(contours)};
}

inline Glyph glyph_from(const Json& json) {
  Glyph glyph{json.at(0), {}, json.at(1)};
  for (const Json& contour : json.at(2)) glyph.outline.push_back(from_binary<Node>(contour));
  return glyph;
}

/// Faces go by their places in the library, and none is -1.
inline std::ptrdiff_t place_of(const Face* face, std::span<const Face> library) {
  return face == nullptr ? -1 : face - library.data();
}

inline const Face* face_at(std::ptrdiff_t place, std::span<const Face> library) {
  return place < 0 ? nullptr : &library[place];
}

inline Json faces_json(const std::vector<const Face*>& faces, std::span<const Face> library) {
  Json places = Json::array();
  for (const Face* face : faces) places.push_back(place_of(face, library));
  return places;
}

inline std::vector<const Face*> faces_from(const Json& places, std::span<const Face> library) {
  std::vector<const Face*> faces;
  for (const Json& place : places) faces.push_back(face_at(place, library));
  return faces;
}

}  // namespace fewfont
