#include "input/handwriting/doubts.h"

#include "core/base/median.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/exemplars.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestCharacters = 4;
constexpr std::size_t kMostRivals = 128;
/// Only with most of the library is there a face with each of a hand's odd forms. This many
/// exemplars take a fifth of a second.
constexpr std::size_t kMostExemplars = 18000;
/// On a scale from the character that fits best to the one that fits as most do.
constexpr float kMostMisfit = 0.68F;

}  // namespace

std::vector<bool> doubted(std::span<const Glyph> glyphs, std::span<const Face> library) {
  std::u32string characters = distinct(characters_of(glyphs));
  std::erase_if(characters, [&](char32_t c) { return !any_has(library, c); });
  if (characters.size() < kFewestCharacters) return std::vector(glyphs.size(), false);
  const Exemplars exemplars(library, characters, kMostExemplars / characters.size());
  std::vector<char> result(glyphs.size());
  parallel_for(glyphs.size(), [&](std::size_t i) {
    const auto own = std::ranges::find(characters, glyphs[i].character);
    if (own == characters.end()) return;
    // Its neighbours in Unicode are the likeliest to be mistaken for it.
    const std::size_t count = std::min(characters.size(), kMostRivals);
    const std::size_t place = own - characters.begin();
    const std::size_t first =
        std::min(place - std::min(place, count / 2), characters.size() - count);
    const std::vector<float> misfits =
        exemplars.misfits_to(glyphs[i].outline, characters.substr(first, count));
    result[i] =
        misfits[place - first] > std::lerp(std::ranges::min(misfits), median(misfits), kMostMisfit)
            ? 1
            : 0;
  });
  return {result.begin(), result.end()};
}

void note_doubts(std::u32string_view characters, std::vector<std::string>& notes) {
  if (!characters.empty())
    notes.push_back("these look unlike their characters; check them in the font: " +
                    to_utf8(characters));
}

}  // namespace fewfont
