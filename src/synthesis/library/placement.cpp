#include "synthesis/library/placement.h"

#include "core/base/regression.h"
#include "platform/threads.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostReferences = 48;
constexpr float kLeastHeight = 0.45F;  // of the width
constexpr double kRidge = 0.002;
constexpr float kLikenessScale = 0.05F;

/// The heights of some glyphs as shares of their mean.
struct RelativeHeights {
  float mean = 0;
  std::vector<float> shares;

  explicit RelativeHeights(std::span<const Glyph> glyphs) {
    for (const Glyph& glyph : glyphs) {
      // The height of a flat glyph, such as 一, is only its stroke's weight.
      const Box box = bounds(glyph.outline);
      shares.push_back(std::max(box.height(), kLeastHeight * box.width()));
      mean += shares.back() / glyphs.size();
    }
    for (float& share : shares) share /= mean;
  }

  std::vector<float> with(const Box& box) const {
    std::vector<float> features = shares;
    features.push_back(box.height() / mean);
    return features;
  }
};

/// A library face, in the em's usual frame.
struct ReferenceFace {
  const Face* face;
  Transform to_em;
  RelativeHeights heights;
};

Glyph glyph_in_em(const Face& face, const Transform& to_em, char32_t character) {
  return {character, transformed(face.glyph(character).outline, to_em)};
}

/// The share of a glyph's height below the line that stays put as it grows: a letter stands on
/// its foot, and a syllable, an ideograph or a bracket grows from its middle.
float pivot_of(char32_t c) {
  constexpr std::u32string_view kCentred = U"()[]{}/\\|+-=<>~";
  return script_of(c) != kLatin || kCentred.contains(c) ? 0.5F : 0;
}

/// The bottom as a share of the anchors' mean height.
float predict_bottom(const Glyph& glyph, const RelativeHeights& ours,
                     std::span<const ReferenceFace> references) {
  const Descriptor shape = describe(glyph.outline);
  Regression fit(ours.shares.size() + 1);
  const float pivot = pivot_of(glyph.character);
  bool has_reference = false;
  for (const ReferenceFace& reference : references) {
    if (!reference.face->has(glyph.character)) continue;
    const Outline theirs = glyph_in_em(*reference.face, reference.to_em, glyph.character).outline;
    // A J that descends is best predicted from the faces whose J looks like it.
    const float weight = std::exp(-distance(shape, describe(theirs)) / kLikenessScale) + 1e-12F;
    const Box box = bounds(theirs);
    fit.add(reference.heights.with(box),
            (box.bottom + pivot * box.height()) / reference.heights.mean, weight);
    has_reference = true;
  }
  if (!has_reference) return 0;
  const Box box = bounds(glyph.outline);
  return Regression::predict(fit.solve(kRidge), ours.with(box)) - pivot * box.height() / ours.mean;
}

}  // namespace

void place_on_baseline(std::span<Glyph> glyphs, std::span<const Glyph> anchors,
                       std::span<const Face> library, float units_per_em) {
  const std::vector<Candidate> ranked = rank_faces(library, anchors, false);
  const std::vector<Glyph> shared = glyphs_in(*ranked.front().face, anchors);
  const Script script = script_of(shared.front().character);
  const Frame usual = measure_frames({}, units_per_em)[script];

  std::vector<ReferenceFace> references;
  float usual_height = 0;
  for (const Candidate& candidate : ranked) {
    const Face& face = *candidate.face;
    if (references.size() == kMostReferences || glyphs_in(face, shared).size() < shared.size())
      continue;
    const Frame& frame = face.info().frames[script];
    const Transform to_em =
        Transform::scaling(frame.scale / usual.scale)
            .then(Transform::shifting({0, (frame.baseline - usual.baseline) / usual.scale}));
    std::vector<Glyph> theirs;
    theirs.reserve(shared.size());
    for (const Glyph& anchor : shared) theirs.push_back(glyph_in_em(face, to_em, anchor.character));
    references.push_back({&face, to_em, RelativeHeights(theirs)});
    usual_height += references.back().heights.mean;
  }
  usual_height /= references.size();

  const RelativeHeights ours(shared);
  parallel_for(glyphs.size(), [&](std::size_t i) {
    const Box box = bounds(glyphs[i].outline);
    const float bottom = predict_bottom(glyphs[i], ours, references) * usual_height;
    const Transform placing = Transform::shifting({-box.left, -box.bottom})
                                  .then(Transform::scaling(usual_height / ours.mean))
                                  .then(Transform::shifting({0, bottom}));
    glyphs[i].outline = transformed(std::move(glyphs[i].outline), placing);
  });
  // Korean and Chinese faces raise an ellipsis, and handwriting has it where the full stop is.
  const auto stop = std::ranges::find(glyphs, U'.', &Glyph::character);
  const auto ellipsis = std::ranges::find(glyphs, U'…', &Glyph::character);
  if (ellipsis != glyphs.end() && (stop != glyphs.end() || script == kLatin))
    set_bottom(ellipsis->outline, stop != glyphs.end() ? bounds(stop->outline).bottom : 0);
}

}  // namespace fewfont
