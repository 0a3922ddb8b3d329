#include "synthesis/drawing/style_twins.h"

#include <array>

#include "core/geometry/descriptor.h"

namespace fewfont {
namespace {

constexpr auto kPairs = std::to_array<std::u32string_view>(
    {U"иu", U"пn", U"тm", U"дg", U"кk", U"КK", U"КΚ", U"кκ", U"ФΦ", U"νv"});
constexpr float kMostDistance = 0.02F;
constexpr float kMostOffSize = 0.03F;  // of the height

bool are_alike(const Outline& a, const Outline& b) {
  const Box first = bounds(a);
  const Box second = bounds(b);
  const float off =
      std::max({std::abs(first.top - second.top), std::abs(first.bottom - second.bottom),
                std::abs(first.width() - second.width())});
  return off < kMostOffSize * first.height() && distance(describe(a), describe(b)) < kMostDistance;
}

}  // namespace

const Glyph* twin_sample(char32_t character, const Face& face, std::span<const Glyph> samples) {
  for (const std::u32string_view pair : kPairs) {
    if (pair[0] != character && pair[1] != character) continue;
    const char32_t twin = pair[0] == character ? pair[1] : pair[0];
    const auto sample = std::ranges::find(samples, twin, &Glyph::character);
    if (sample != samples.end() && face.has(twin) &&
        are_alike(face.glyph(character).outline, face.glyph(twin).outline))
      return &*sample;
  }
  return nullptr;
}

}  // namespace fewfont
