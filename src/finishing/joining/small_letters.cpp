#include "finishing/joining/small_letters.h"

#include "core/base/median.h"
#include "core/text/letters.h"
#include "core/tracing/trace.h"
#include "finishing/joining/letter_shapes.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

/// The usual lean of the strokes that are more upright than level, the thick ones counting most.
float slant_of(std::span<const std::vector<CentreLine>> letters) {
  constexpr std::size_t kSpan = 8;      // steps
  constexpr float kStemsShare = 0.38F;  // under half, since upstrokes lean further
  constexpr float kMostSlant = 1.6F;
  std::vector<std::pair<float, float>> slants;  // each with its weight
  float rest = 0;
  for (const std::vector<CentreLine>& lines : letters) {
    for (const CentreLine& line : lines) {
      for (std::size_t i = kSpan; i < line.size(); ++i) {
        const Point way = line[i].at - line[i - kSpan].at;
        if (std::abs(way.x) >= kMostSlant * std::abs(way.y)) continue;
        slants.emplace_back(way.x / way.y, line[i].depth * std::abs(way.y));
        rest += kStemsShare * slants.back().second;
      }
    }
  }
  std::ranges::sort(slants);
  for (const auto& [slant, weight] : slants) {
    rest -= weight;
    if (rest <= 0) return slant;
  }
  return 0;
}

}  // namespace

std::vector<Glyph> small_letters(std::span<const Glyph> glyphs) {
  std::vector<Glyph> letters;
  std::ranges::copy_if(glyphs, std::back_inserter(letters), [](const Glyph& glyph) {
    const char32_t c = glyph.character;
    const bool is_bare = c < 0x80 || (c >= U'а' && c <= U'я');
    return is_bare && kind_of(c) == Kind::kSmall && area(glyph.outline) != 0;
  });
  return letters;
}

float x_height_of(std::span<const Glyph> letters) {
  constexpr float kUsualShare = 0.55F;  // of a letter with an ascender or a descender
  std::vector<float> tops;
  std::vector<float> guesses;
  float least = 1;
  for (const Glyph& letter : letters) {
    const Box box = bounds(letter.outline);
    least = std::max({least, box.width() / kLargestLetter, box.height() / kLargestLetter});
    guesses.push_back(kUsualShare * box.height());
    if (is_among(letter.character, U"acegmnoquvwxyаегжиклмнопстхшяю") && box.top > box.height() / 4)
      tops.push_back(box.top);
  }
  return std::max(median(tops.empty() ? guesses : tops), least);
}

Clearance clearance_of(const Glyph& letter, float x_height) {
  return {letter.outline, 0.12F * x_height};
}

std::vector<float> touched_shares(std::span<const Glyph> firsts, std::span<const Glyph> seconds,
                                  float x_height) {
  constexpr float kTouching = 0.01F;  // x-heights
  std::vector<float> shares(firsts.size());
  std::vector<Polygon> edges;
  for (const Glyph& second : seconds) {
    const Clearance clearance = clearance_of(second, x_height);
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      if (edges.size() == i) edges.push_back(clearance.probes(firsts[i].outline));
      if (clearance.of(edges[i], {-firsts[i].advance, 0}) < kTouching * x_height)
        shares[i] += 1.0F / seconds.size();
    }
  }
  return shares;
}

StrokedLetters::StrokedLetters(std::vector<Glyph> letters)
    : ductus{x_height_of(letters)}, glyphs(std::move(letters)) {
  std::vector<std::vector<CentreLine>> lines(glyphs.size());
  parallel_for(glyphs.size(), [&](std::size_t i) {
    lines[i] = strokes_of(without_overlaps(glyphs[i].outline), ductus.x_height);
  });
  ductus.slant = slant_of(lines);
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const char32_t c = glyphs[i].character;
    strokes.push_back(with_sides(std::move(lines[i]), {c, c}, ductus));
  }
}

}  // namespace fewfont
