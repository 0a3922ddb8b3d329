#include "core/font/unencoded.h"

#include "core/base/error.h"
#include "core/text/glyph_names.h"
#include "core/text/letters.h"

namespace fewfont {
namespace {

/// From one key of a character to its next.
constexpr char32_t kKeyStep = character_of_key(~char32_t{0}) + 1;

void add_to_class(std::vector<std::u32string>& classes, char32_t member, char32_t key) {
  const auto found = std::ranges::find_if(
      classes, [&](const std::u32string& members) { return is_among(member, members); });
  if (found != classes.end()) *found += key;
}

/// Its sides are kerned as those of the glyphs `left` and `right`.
char32_t add(DraftFont& font, Glyph glyph, Unencoded meaning, char32_t left, char32_t right) {
  if (room_in(font) == 0) throw Error("a font cannot hold more than 65,535 glyphs");
  char32_t key = meaning.characters.front() + kKeyStep;
  while (font.unencoded.contains(key)) key += kKeyStep;
  font.unencoded[key] = std::move(meaning);
  glyph.character = key;
  const auto place = std::ranges::lower_bound(font.glyphs, key, {}, &Glyph::character);
  font.glyphs.insert(place, std::move(glyph));
  add_to_class(font.kerning.seconds, left, key);
  add_to_class(font.kerning.firsts, right, key);
  return key;
}

Unencoded meaning_of(const DraftFont& font, char32_t key) {
  const auto found = font.unencoded.find(key);
  return found != font.unencoded.end() ? found->second : Unencoded{{key}, ""};
}

}  // namespace

std::size_t room_in(const DraftFont& font) {
  return kMostCharacters - std::min(kMostCharacters, font.glyphs.size());
}

char32_t add_alternate(DraftFont& font, char32_t key, Glyph glyph, std::string_view suffix) {
  Unencoded meaning = meaning_of(font, key);
  meaning.suffix.append(".").append(suffix);
  const char32_t added = add(font, std::move(glyph), std::move(meaning), key, key);
  if (font.anchors.contains(key)) font.anchors[added] = font.anchors.at(key);
  return added;
}

char32_t add_ligature(DraftFont& font, std::u32string_view characters, Glyph glyph) {
  return add(font, std::move(glyph), {std::u32string(characters), ""}, characters.front(),
             characters.back());
}

std::u32string forms_of(const DraftFont& font, std::u32string_view characters) {
  std::u32string keys;
  if (characters.size() == 1 && font.find(characters.front()) != nullptr) keys = characters;
  for (char32_t key = characters.front() + kKeyStep; font.unencoded.contains(key);
       key += kKeyStep) {
    if (font.unencoded.at(key).characters == characters) keys += key;
  }
  return keys;
}

std::string name_in(const DraftFont& font, char32_t key) {
  const auto [characters, suffix] = meaning_of(font, key);
  std::string name;
  for (const char32_t c : characters) name += (name.empty() ? "" : "_") + glyph_name(c);
  return name + suffix;
}

}  // namespace fewfont
