#pragma once

#include <functional>

#include "core/font/draft_font.h"
#include "finishing/forms/form_maker.h"

namespace fewfont {

/// For each form after the first, a font of just the characters that have one. `font` is still to
/// be `put_together`, and each of these has been, so an accented letter has its bare letter's form.
std::vector<DraftFont> in_further_forms(const DraftFont& font, const FormSettings& settings,
                                        const KeyGlyphs& keys,
                                        const std::function<void(DraftFont&)>& put_together);

/// Adds the glyphs of `others` to the font as further forms of its own, named a.alt1, a.alt2 and
/// so on, and the substitution by which they take turns. Each of `others` must have the same
/// characters, and may have composites of any of the font's. A font without room stays as it is.
void add_turns(DraftFont& font, std::span<const DraftFont> others);

}  // namespace fewfont
