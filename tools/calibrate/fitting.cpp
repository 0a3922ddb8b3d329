#include "commands.h"
#include "descent.h"
#include "finishing/spacing/bearings.h"
#include "finishing/spacing/pair_kerning.h"
#include "specimen.h"

namespace fewfont {

std::string fit_bearings(const Path& list) {
  const std::vector<Specimen> specimens = read_specimens(list, false);
  std::vector<Example<BearingNetwork>> examples;
  for (std::size_t font = 0; font < specimens.size(); ++font) {
    const auto& [em, glyphs, kerning] = specimens[font];
    const Proportions lines = proportions_of(glyphs, em);
    for (const Glyph& glyph : glyphs) {
      if (kind_of(glyph.character) == Kind::kSign) continue;
      const Profile profile = profile_of(glyph, lines);
      for (const bool is_left : {true, false}) {
        const Side& side = is_left ? profile.left : profile.right;
        examples.push_back({bearing_inputs(side, is_left, lines.x_height / lines.cap_height),
                            side.bearing * kTenths, 2 * font + (is_left ? 0 : 1)});
      }
    }
  }
  std::vector<float> offsets(2 * specimens.size());
  return as_source(descend<BearingNetwork>(examples, 12000, 0.2F, offsets));
}

std::string fit_kerning(const Path& list) {
  constexpr std::size_t kFewestPairs = 100;
  constexpr float kUsualStrength =
      0.065F;  // the root mean square over the commonest pairs, in cap heights
  const std::vector<Specimen> specimens = read_specimens(list, true);
  std::map<Pair, float> shares = kerning_shares(specimens);
  const std::vector<Pair> common = commonest_pairs(shares);
  Random random(1);
  std::vector<Example<KerningNetwork>> examples;
  for (const auto& [em, glyphs, kerning] : specimens) {
    if (kerning.size() < kFewestPairs) continue;
    const auto value = [&](Pair pair) { return kerning.contains(pair) ? kerning.at(pair) : 0; };
    const Proportions lines = proportions_of(glyphs, em);
    // Designers agree more on which pairs to close than on how far.
    float strength = 0;
    for (const Pair& pair : common) strength += value(pair) * value(pair) / common.size();
    const float scale =
        kTenths * kUsualStrength / std::max(std::sqrt(strength), 0.025F * lines.cap_height);
    std::vector<Profile> profiles;
    for (const Glyph& glyph : glyphs) profiles.push_back(profile_of(glyph, lines));
    const PairKerner kerner(profiles, lines);
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
      for (std::size_t j = 0; j < glyphs.size(); ++j) {
        const Pair pair = {glyphs[i].character, glyphs[j].character};
        if (random.chance(0.04F + 2.5F * shares[pair] * shares[pair]))
          examples.push_back(
              {kerner.inputs(profiles[i].right, profiles[j].left), value(pair) * scale, 0});
      }
    }
  }
  return as_source(descend<KerningNetwork>(examples, 80000, 1.0F, {}));
}

}  // namespace fewfont
