#pragma once

namespace fewfont {

/// Whether it is a letter of an alphabet that is written joined up: Latin or Cyrillic.
bool is_joinable(char32_t character);

/// The bare Latin letter that is entered and left as this one is, or else the character itself.
char32_t joins_like(char32_t character);

}  // namespace fewfont
