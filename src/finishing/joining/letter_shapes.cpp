#include "finishing/joining/letter_shapes.h"

#include "core/text/letters.h"

namespace fewfont {

bool is_joinable(char32_t character) {
  const Kind kind = kind_of(character);
  const bool is_latin = character < 0x2B0 || (character >= 0x1E00 && character < 0x1F00);
  return (kind == Kind::kSmall || kind == Kind::kCapital) && character != U'µ' &&
         (is_latin || is_cyrillic(character));
}

char32_t joins_like(char32_t character) {
  constexpr std::u32string_view kOthers = U"øơðıȷłđħŧþßаесорхужбвьъюзэ";
  constexpr std::u32string_view kModels = U"oooijldhtpbaecopxyxobbbbss";
  const char32_t bare = decomposed(character).front();
  const std::size_t place = kOthers.find(bare);
  return place == std::u32string_view::npos ? bare : kModels[place];
}

}  // namespace fewfont
