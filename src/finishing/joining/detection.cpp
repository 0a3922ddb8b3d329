#include "finishing/joining/detection.h"

#include <numeric>

#include "core/base/median.h"
#include "core/base/spread.h"
#include "core/text/letters.h"
#include "finishing/joining/letter_shapes.h"
#include "finishing/joining/small_letters.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestLetters = 3;
constexpr std::size_t kMostLetters = 26;
constexpr float kLeastTouching = 0.3F;  // of a font's pairs

// How far exit strokes pass the body, in x-heights. Serifs that touch reach less far than the
// first, and an italic's hooks less far than the second.
constexpr float kLeastReachInFont = 0.2F;
constexpr float kLeastReach = 0.32F;

/// Without those that leave at the top, or often end without a tail in a script too.
std::vector<float> reaches_of(const StrokedLetters& letters) {
  std::vector<float> reaches;
  for (std::size_t i = 0; i < letters.glyphs.size(); ++i) {
    if (is_among(joins_like(letters.glyphs[i].character), U"bfgjopqrsvwxyz")) continue;
    const LetterSide& side = letters.strokes[i].sides[kExit];
    reaches.push_back(side.stub.empty() ? 0
                                        : letters.ductus.upright(side.stub.back().at) - side.edge);
  }
  return reaches;
}

Joinedness of_font(std::vector<Glyph> letters) {
  const std::vector<float> shares = touched_shares(letters, letters, x_height_of(letters));
  if (std::accumulate(shares.begin(), shares.end(), 0.0F) < kLeastTouching * shares.size())
    return Joinedness::kApart;
  const std::vector<float> reaches = reaches_of(StrokedLetters(std::move(letters)));
  return !reaches.empty() && median(reaches) >= kLeastReachInFont ? Joinedness::kTouching
                                                                  : Joinedness::kApart;
}

Joinedness of_pictures(std::vector<Glyph> letters) {
  if (letters.size() < kFewestLetters) return Joinedness::kApart;
  const std::vector<float> reaches = reaches_of(StrokedLetters(std::move(letters)));
  return reaches.size() >= kFewestLetters && median(reaches) >= kLeastReach ? Joinedness::kByStubs
                                                                            : Joinedness::kApart;
}

}  // namespace

Joinedness joinedness_of(const Samples& samples) {
  if (samples.writing)
    return samples.writing->is_joined ? Joinedness::kByStubs : Joinedness::kApart;
  const std::vector<Glyph> letters = small_letters(samples.glyphs);
  std::vector<Glyph> spaced;
  std::ranges::copy_if(letters, std::back_inserter(spaced), [&](const Glyph& letter) {
    return samples.font && !is_among(letter.character, samples.font->joined);
  });
  return spaced.size() >= kFewestLetters ? of_font(some_of(spaced, kMostLetters))
                                         : of_pictures(some_of(letters, kMostLetters));
}

}  // namespace fewfont
