#include "training/data/episodes.h"

#include <iterator>
#include <map>

#include "platform/threads.h"
#include "synthesis/library/square_metrics.h"
#include "training/data/related.h"

namespace fewfont {
namespace {

constexpr std::size_t kProbePool = 62;
constexpr std::size_t kProbes = 8;
constexpr std::size_t kMostCandidates = 256;
constexpr int kMostAttempts = 200;
constexpr float kCrossScriptChance = 0.18F;
/// How much more often a character that is not typical is a target. An alphabet has many signs.
constexpr PerScript<float> kWeightOfOthers = {0.6F, 1, 2};

std::u32string filtered(std::u32string_view characters, const auto& keep) {
  std::u32string kept;
  std::ranges::copy_if(characters, std::back_inserter(kept), keep);
  return kept;
}

/// People mostly give plain letters, and often only one case of them.
std::u32string sample_pool(Random& random, std::u32string_view shared, Script script) {
  const std::u32string own = filtered(shared, [&](char32_t c) { return script_of(c) == script; });
  const float chance = random.between(0, 1);
  const std::u32string pool = filtered(own, [&](char32_t c) {
    if (script != kLatin || chance < 0.55F) return is_typical(c);
    if (chance < 0.77F) return c >= 'A' && c <= 'Z';
    if (chance < 0.87F) return c >= 'a' && c <= 'z';
    return is_typical(c) || c >= 0xC0;
  });
  return pool.empty() ? own : pool;
}

/// Pictures do not say where the baseline is, so samples often sit a little wrong.
void misplace(std::vector<Glyph>& samples, Random& random, const FaceInfo& face) {
  const float limit = (face.script == kLatin ? 2.5F : 7.0F) / face.frames[face.script].scale;
  for (Glyph& sample : samples) {
    sample.outline =
        transformed(std::move(sample.outline), Transform::shifting({0, random.around_zero(limit)}));
  }
}

}  // namespace

EpisodeSource::EpisodeSource(std::span<const Face> dataset, std::span<const Face> library,
                             Split split, const EpisodeOptions& options)
    : options_(options) {
  std::map<std::pair<Script, std::string>, int> family_sizes;
  for (const Face& face : dataset) ++family_sizes[{face.info().script, face.info().family}];
  for (const Face& face : dataset) {
    if (face.info().split != split) continue;
    // Large families count for more than one face, but not for all of theirs.
    auto& weights = cumulative_weights_[face.info().script];
    const float size = family_sizes[{face.info().script, face.info().family}];
    weights.push_back((weights.empty() ? 0 : weights.back()) + 1 / std::sqrt(size));
    targets_[face.info().script].push_back(&face);
  }
  for (const Script script : kScripts) {
    probes_[script] = commonest_characters(dataset, script, kProbePool);
    const auto gather = [&](std::span<const Face> faces, std::vector<Content>& contents) {
      for (const Face& face : faces) {
        const bool writes_it =
            std::ranges::any_of(probes_[script], [&](char32_t c) { return face.has(c); });
        if (face.info().split == Split::kTrain && writes_it) contents.push_back({&face, {}});
      }
      parallel_for(contents.size(), [&](std::size_t i) {
        contents[i].descriptor = describe_face(*contents[i].face, probes_[script]);
      });
    };
    gather(library, library_[script]);
    if (options.library_share < 1) gather(dataset, peers_[script]);
  }
}

const Face& EpisodeSource::draw_target(Random& random, Script script) const {
  const auto& weights = cumulative_weights_[script];
  const auto found = std::ranges::lower_bound(weights, random.between(0, weights.back()));
  return *targets_[script][std::min(found, weights.end() - 1) - weights.begin()];
}

EpisodeSource::Choice EpisodeSource::choose_content(Random& random, const Augmentation& style,
                                                    const Face& target, Script shown,
                                                    Script wanted) const {
  std::u32string probes = filtered(probes_[shown], [&](char32_t c) { return target.has(c); });
  random.shuffle(probes);
  std::vector<Glyph> glyphs;
  std::vector<std::size_t> places;
  for (const char32_t c : probes.substr(0, kProbes)) {
    glyphs.push_back(style.glyph(c));
    places.push_back(probes_[shown].find(c));
  }
  const Matcher matcher(glyphs);

  std::vector<const Content*> candidates;
  for (const Content& content :
       (random.chance(options_.library_share) ? library_ : peers_)[shown]) {
    const FaceInfo& info = content.face->info();
    if (same_family(info.family, target.info().family)) continue;
    const auto has = [&](char32_t c) { return content.face->has(c); };
    if (wanted == shown || std::ranges::any_of(probes_[wanted], has))
      candidates.push_back(&content);
  }
  // Searching only a few gives a poor match, as a style far from every library face has.
  std::size_t searched = kMostCandidates;
  if (!options_.always_nearest && random.chance(0.5F)) {
    searched = std::pow(std::min(candidates.size(), kMostCandidates), random.between(0.1F, 1)) + 1;
  }
  random.shuffle(candidates);
  candidates.resize(std::min(candidates.size(), searched));

  Choice choice;
  float nearest = std::numeric_limits<float>::infinity();
  FaceDescriptor descriptor(places.size());
  for (const Content* content : candidates) {
    for (std::size_t i = 0; i < places.size(); ++i) descriptor[i] = content->descriptor[places[i]];
    const Match match = matcher.match(descriptor);
    if (match.distance < nearest) {
      nearest = match.distance;
      choice = {content->face, match.slant};
    }
  }
  return choice;
}

Episode EpisodeSource::draw(Random& random, int sample_count, int target_count) const {
  Script chosen = kLatin;
  float total = 0;
  for (const Script script : kScripts) {
    const float share = has(script) ? options_.script_shares[script] : 0;
    total += share;
    if (share > 0 && random.chance(share / total)) chosen = script;
  }
  if (total == 0)
    throw Error("the dataset has no training font of a script that the recipe asks for");
  return draw(random, sample_count, target_count, chosen);
}

Episode EpisodeSource::draw(Random& random, int sample_count, int target_count,
                            Script script) const {
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    const Face& target = draw_target(random, script);
    const bool restyled = random.chance(script == kLatin ? 0.5F : 0.85F);
    const Augmentation style(target, random, restyled ? options_.augmentation : 0);
    Script shown = script;
    Script wanted = script;
    if (script != kLatin && !options_.always_nearest && random.chance(kCrossScriptChance)) {
      (random.chance(0.75F) ? shown : wanted) =
          random.chance(0.8F) ? kLatin : random.pick(kScripts);
    }
    const Choice content = choose_content(random, style, target, shown, wanted);
    if (content.face == nullptr) continue;

    std::u32string shared;
    std::ranges::set_intersection(target.characters(), content.face->characters(),
                                  std::back_inserter(shared));
    std::u32string pool = sample_pool(random, shared, shown);
    random.shuffle(pool);
    // A small font must keep a character back as the target.
    pool.resize(std::min<std::size_t>(pool.size() - (pool.size() > 1 ? 1 : 0), sample_count));
    const std::u32string rest =
        filtered(shared, [&](char32_t c) { return script_of(c) == wanted && !pool.contains(c); });
    const std::u32string typical = filtered(rest, is_typical);
    if (pool.empty() || typical.empty()) continue;

    std::vector<Glyph> samples;
    samples.reserve(sample_count);
    for (int i = 0; i < sample_count; ++i) samples.push_back(style.glyph(pool[i % pool.size()]));
    if (random.chance(0.2F * options_.augmentation)) misplace(samples, random, target.info());
    FittedFace fitted(*content.face, samples, content.slant);
    if (shown == kLatin && wanted != kLatin)
      fitted = fitted.with_squares(
          square_metrics(fitted, samples, target.info().units_per_em, std::nullopt, wanted),
          wanted);
    Episode episode;
    for (const Glyph& sample : samples) episode.samples.push_back(fitted.paired(sample));
    const std::u32string others = filtered(rest, std::not_fn(is_typical));
    const float share_of_others =
        std::min(0.5F, kWeightOfOthers[wanted] * others.size() / rest.size());
    const bool is_related =
        shown == wanted && wanted != kLatin && !options_.always_nearest && random.chance(0.5F);
    for (int i = 0; i < target_count; ++i) {
      const char32_t character = random.chance(share_of_others) ? random.pick(others)
                                 : is_related ? related_character(random, typical, pool)
                                              : random.pick(typical);
      episode.targets.push_back(fitted.paired(style.glyph(character)));
    }
    return episode;
  }
  throw Error("no " + std::string(kScriptNames[script]) +
              " font of the dataset shares its characters with a content font of another family");
}

}  // namespace fewfont
