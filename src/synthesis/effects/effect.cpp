#include "synthesis/effects/effect.h"

#include "core/base/median.h"
#include "core/font/usual_topology.h"
#include "core/geometry/measures.h"
#include "platform/threads.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostLookedAt = 8;
constexpr std::size_t kMostFaces = 7;

float pixel_of(std::span<const Glyph> samples, std::span<const Face> library) {
  std::vector<float> pixels;
  for (const auto& [character, outline, advance] : samples) {
    for (const Face* face : some_with(library, character, kMostFaces)) {
      const float scale = face->info().frames[script_of(character)].scale;
      pixels.push_back(size_of(outline) / (size_of(face->glyph(character).outline) * scale));
    }
  }
  return median(std::move(pixels));
}

}  // namespace

bool EffectEvidence::most_have_more(int Topology::* count) const {
  constexpr float kLeastShare = 0.7F;
  return std::ranges::count_if(samples, [&](const Glyph& sample) {
           return topology_of(sample.outline).*count > usual.at(sample.character).*count;
         }) >= kLeastShare * samples.size();
}

std::vector<Glyph> without_effect(std::span<const Glyph> samples, const Effect& effect) {
  constexpr std::size_t kMostSpread = 300;
  std::vector<Glyph> plain;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].character < 0x80 || i % (1 + samples.size() / kMostSpread) == 0)
      plain.push_back(samples[i]);
  }
  parallel_for(plain.size(), [&](std::size_t i) {
    if (Outline outline = effect.plain(prepared_sample(plain[i])); !outline.empty())
      plain[i].outline = std::move(outline);
  });
  return plain;
}

bool is_textured(const EffectEvidence& evidence) {
  constexpr float kMostContoursForUsual = 4;
  std::vector<float> ratios;
  for (const Glyph& sample : evidence.samples) {
    const auto [pieces, holes] = evidence.usual.at(sample.character);
    ratios.push_back(static_cast<float>(sample.outline.size()) / std::max(1, pieces + holes));
  }
  return median(std::move(ratios)) > kMostContoursForUsual;
}

std::unique_ptr<Effect> effect_of(std::span<const Glyph> samples, std::span<const Face> library,
                                  Script script) {
  const std::vector<Glyph> some =
      reference_glyphs(samples, library, main_script(characters_of(samples)), kMostLookedAt);
  if (some.empty()) return nullptr;
  EffectEvidence evidence{some, library, pixel_of(some, library), {}};
  evidence.is_for_squares = script != kLatin && script_of(some.front().character) == kLatin;
  for (const Glyph& sample : some)
    evidence.usual[sample.character] = usual_topology(sample.character, library);
  for (const auto find :
       {dotted_effect, shadow_effect, hollow_effect, hairline_effect, stencil_effect}) {
    if (std::unique_ptr<Effect> effect = find(evidence)) return effect;
  }
  return nullptr;
}

}  // namespace fewfont
