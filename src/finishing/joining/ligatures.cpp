#include "finishing/joining/ligatures.h"

#include "core/font/unencoded.h"

namespace fewfont {
namespace {

Glyph placed(const WrittenLigature& ligature, const DraftFont& font) {
  const Glyph& last = *font.find(ligature.characters.back());
  const float left = bounds(font.find(ligature.characters.front())->outline).left;
  float bottom = std::numeric_limits<float>::max();
  for (const char32_t c : ligature.characters)
    bottom = std::min(bottom, bounds(font.find(c)->outline).bottom);
  const Box box = bounds(ligature.glyph.outline);
  const float advance = left + box.width() + last.advance - bounds(last.outline).right;
  return {ligature.glyph.character,
          transformed(ligature.glyph.outline,
                      Transform::shifting({left - box.left, bottom - box.bottom})),
          std::round(std::max(advance, box.width() / 2))};
}

}  // namespace

void add_ligatures(DraftFont& font, std::vector<WrittenLigature> ligatures) {
  std::ranges::stable_sort(ligatures, std::greater(),
                           [](const WrittenLigature& one) { return one.characters.size(); });
  Substitution substitution{"ligatures"};
  for (const WrittenLigature& ligature : ligatures) {
    const std::u32string& letters = ligature.characters;
    const bool has_letters =
        std::ranges::all_of(letters, [&](char32_t c) { return font.find(c) != nullptr; });
    if (has_letters && forms_of(font, letters).empty() && room_in(font) > 0)
      substitution.ligatures.push_back(
          {letters, add_ligature(font, letters, placed(ligature, font))});
  }
  if (!substitution.ligatures.empty())
    font.substitutions.insert(font.substitutions.begin(), std::move(substitution));
}

}  // namespace fewfont
