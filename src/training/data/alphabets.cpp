#include "training/data/alphabets.h"

#include "synthesis/library/face_distance.h"

namespace fewfont {

std::u32string base_syllables(std::span<const Face> faces) {
  std::u32string syllables = commonest_characters(faces, kHangul, 512);
  std::ranges::sort(syllables);
  return syllables;
}

}  // namespace fewfont
