#include "synthesis/library/search.h"

#include "core/text/unicode.h"
#include "core/tracing/trace.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr float kCostOfOtherPitch = 0.06F;

bool is_monospaced(const Face& face) {
  return face.has('i') && face.has('m') && face.glyph('i').advance == face.glyph('m').advance;
}

}  // namespace

Glyph prepared_sample(Glyph sample) {
  if (Outline clean = without_overlaps(sample.outline); !clean.empty())
    sample.outline = std::move(clean);
  return sample;
}

std::vector<Glyph> reference_glyphs(std::span<const Glyph> samples, std::span<const Face> library,
                                    Script script, std::size_t count) {
  // By script, then by whether they are typical of it.
  PerScript<std::array<std::vector<const Glyph*>, 2>> known;
  for (const Glyph& sample : samples) {
    const char32_t c = sample.character;
    if (any_has(library, c)) {
      known[script_of(c)][is_typical(c) || is_letter(c) ? 0 : 1].push_back(&sample);
    }
  }
  std::span<const Glyph* const> pool;
  for (const int kind : {0, 1}) {
    for (const Script source : {script, kHangul, kHan, kLatin}) {
      if (pool.empty()) pool = known[source][kind];
    }
  }
  std::vector<const Glyph*> typical;
  std::ranges::copy_if(pool, std::back_inserter(typical),
                       [](const Glyph* g) { return is_typical(g->character); });
  if (typical.size() >= count) pool = typical;

  std::vector<Glyph> chosen(std::min(count, pool.size()));
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = prepared_sample(*pool[(2 * i + 1) * pool.size() / (2 * chosen.size())]);
  }
  return chosen;
}

std::vector<Candidate> rank_faces(std::span<const Face> library, std::span<const Glyph> samples,
                                  bool monospaced) {
  const Matcher matcher(samples);
  const std::u32string characters = characters_of(samples);
  const bool latin = main_script(characters) == kLatin;
  std::vector<Candidate> candidates(library.size());
  parallel_for(library.size(), [&](std::size_t i) {
    candidates[i] = {&library[i], matcher.match(describe_face(library[i], characters))};
    if (latin && is_monospaced(library[i]) != monospaced)
      candidates[i].match.distance += kCostOfOtherPitch;
  });
  std::erase_if(candidates, [](const Candidate& c) { return !std::isfinite(c.match.distance); });
  std::ranges::stable_sort(candidates, {}, [](const Candidate& c) { return c.match.distance; });
  return candidates;
}

}  // namespace fewfont
