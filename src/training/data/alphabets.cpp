#include "training/data/alphabets.h"

#include "synthesis/library/face_distance.h"

namespace fewfont {

std::u32string base_syllables(std::span<const Face> faces) {
  std::u32string syllables = commonest_characters(faces, kHangul, 512);
  std::ranges::sort(syllables);
  return syllables;
}

std::u32string characters_in(const Face& face, std::u32string_view characters) {
  std::u32string shared(characters);
  std::erase_if(shared, [&](char32_t c) { return !face.has(c); });
  return shared;
}

}  // namespace fewfont
