#pragma once

namespace fewfont {

/// Whether it is one of the few hundred Hangul syllables or Han characters that everyday writing
/// uses most.
bool is_among_commonest(char32_t character);

}  // namespace fewfont
