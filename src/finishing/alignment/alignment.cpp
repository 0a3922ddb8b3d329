#include "finishing/alignment/alignment.h"

#include <map>

#include "core/base/median.h"
#include "core/base/spread.h"
#include "core/font/frame.h"
#include "core/text/letters.h"
#include "core/tracing/crossings.h"
#include "core/tracing/regularity.h"
#include "finishing/alignment/zones.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

// In pixels.
constexpr float kZoneReach = 1.3F;
constexpr float kWidthReach = 0.8F;
constexpr float kCollinear = 0.6F;
constexpr float kMostWidthChange = 0.15F;  // of the width

constexpr std::size_t kMostModels = 24;
constexpr float kWidestStem = 2.4F;  // of the mean stroke

/// The few widths that most stems have, flat ones and round ones apart.
class Widths {
 public:
  Widths() = default;
  Widths(std::vector<Stem> stems, float pixel) {
    while (!stems.empty()) {
      const auto is_like = [&](const Stem& a, const Stem& b) {
        return a.is_flat == b.is_flat && std::abs(a.width - b.width) <= 0.3F * pixel;
      };
      const Stem commonest = std::ranges::max(stems, {}, [&](const Stem& stem) {
        float support = stem.length;
        for (const Stem& other : stems) support += is_like(stem, other) ? other.length : 0;
        return support;
      });
      usual_.push_back(commonest);
      std::erase_if(stems, [&](const Stem& stem) { return is_like(stem, commonest); });
    }
  }

  /// The commonest that is within reach; else the stem's own.
  float for_stem(const Stem& stem, float reach) const {
    const auto found = std::ranges::find_if(usual_, [&](const Stem& usual) {
      return usual.is_flat == stem.is_flat &&
             std::abs(usual.width - stem.width) <= std::min(reach, kMostWidthChange * stem.width);
    });
    return std::max(1.0F, std::round(found == usual_.end() ? stem.width : found->width));
  }

 private:
  std::vector<Stem> usual_;
};

/// Flat edges that face one way at nearly one height are parts of one line. For each edge, this
/// gives the longest of its line.
std::vector<std::size_t> leaders_of(const std::vector<Edge>& edges, float reach) {
  std::vector<std::size_t> leaders(edges.size());
  const auto length_of = [&](std::size_t i) {
    return std::pair(edges[i].right - edges[i].left, i);
  };
  for (std::size_t i = 0; i < edges.size(); ++i) {
    leaders[i] = i;
    for (std::size_t j = 0; j < edges.size() && edges[i].is_flat; ++j) {
      if (edges[j].is_flat && edges[j].faces_up == edges[i].faces_up &&
          std::abs(edges[j].height - edges[i].height) <= reach &&
          length_of(j) > length_of(leaders[i]))
        leaders[i] = j;
    }
  }
  return leaders;
}

/// Aligns one kind of character.
class GlyphAligner {
 public:
  GlyphAligner(std::span<const Glyph* const> models, const Zones& zones,
               const OutlineRegularity& regularity, float pixel)
      : zones_(&zones),
        slant_(regularity.slant),
        pixel_(pixel),
        reach_(regularity.exactness() * pixel) {
    std::vector<Stem> level;
    std::vector<Stem> upright;
    for (const std::size_t i : spread(models.size(), kMostModels)) {
      const Outline outline = without_overlaps(models[i]->outline);
      const float widest = kWidestStem * stroke_width(outline);
      std::ranges::copy(stems_of(edges_of(outline), widest), std::back_inserter(level));
      std::ranges::copy(stems_of(edges_of(on_its_side(outline, slant_)), widest),
                        std::back_inserter(upright));
    }
    level_ = {std::move(level), pixel};
    upright_ = {std::move(upright), pixel};
  }

  void align(Glyph& glyph) const {
    const float widest = kWidestStem * stroke_width(glyph.outline);
    Outline outline = on_its_side(glyph.outline, slant_);
    align_heights(outline, upright_, widest, 0);
    outline = upright_again(std::move(outline), slant_);
    align_heights(outline, level_, widest, glyph.character);
    if (!has_crossings(outline, 0.02F * pixel_)) glyph.outline = std::move(outline);
  }

 private:
  /// Zones are for the heights of a character that stands upright.
  void align_heights(Outline& outline, const Widths& widths, float widest, char32_t upright) const {
    std::vector<Edge> edges = edges_of(outline);
    const std::vector<std::size_t> leaders = leaders_of(edges, kCollinear * reach_);
    std::vector<std::optional<float>> targets(edges.size());
    if (upright != 0 && kind_of(upright) != Kind::kSquare) {
      const Box box = bounds(outline);
      for (std::size_t i = 0; i < edges.size(); ++i)
        targets[i] = zones_->height_for(edges[i], upright, box, kZoneReach * reach_);
    }
    for (const Stem& stem : stems_of(edges, widest)) {
      std::optional<float>& lower = targets[leaders[stem.lower]];
      std::optional<float>& upper = targets[leaders[stem.upper]];
      const float width = widths.for_stem(stem, kWidthReach * reach_);
      if (!lower)
        lower = upper ? *upper - width
                      : std::round(edges[stem.lower].height + (stem.width - width) / 2);
      if (!upper) upper = *lower + width;
    }
    std::vector<Edge> moved;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      // A tip, or the side of an italic's bowl, goes with the edges around it.
      const bool follows =
          edges[i].count == 1 || (!edges[i].is_flat && upright == 0 && slant_ != 0);
      if (follows && (upright == 0 || !targets[i])) continue;
      moved.emplace_back(edges[i]).target = targets[leaders[i]].value_or(edges[leaders[i]].height);
    }
    move_edges(outline, moved);
  }

  const Zones* zones_;
  float slant_, pixel_, reach_;
  Widths level_, upright_;
};

/// The kind of character whose stems a character takes.
Kind model_kind(char32_t character) {
  if (script_of(character) != kLatin) return Kind::kSquare;
  return kind_of(character) == Kind::kSign ? Kind::kSmall : kind_of(character);
}

/// The samples of that kind or, if there are none, the drawn key glyphs of the script.
std::vector<const Glyph*> models_of(const KeyGlyphs& keys, Kind kind, Script script) {
  const auto is_model = [&](char32_t c) { return is_typical(c) && kind_of(c) == kind; };
  std::vector<const Glyph*> models;
  for (const Glyph& glyph : keys.samples) {
    if (is_model(glyph.character)) models.push_back(&glyph);
  }
  if (!models.empty()) return models;
  for (const Glyph& glyph : keys.drawn) {
    if (is_model(glyph.character) && script_of(glyph.character) == script) models.push_back(&glyph);
  }
  return models;
}

}  // namespace

void align(std::span<Glyph> drawn, const KeyGlyphs& keys, float units_per_em) {
  const PerScript<Frame> frames = measure_frames(keys.samples, units_per_em);
  const float pixel = 1 / frames[main_script(characters_of(keys.samples))].scale;
  const OutlineRegularity regularity = regularity_of(keys.samples, pixel);
  std::vector<float> strokes;
  for (const Glyph& sample : keys.samples) strokes.push_back(stroke_width(sample.outline));
  if (!regularity.is_print() || median(strokes) < kWidestHairline * pixel) return;

  const Zones zones(keys.samples, keys.drawn, 1 / frames[kLatin].scale);
  const auto class_of = [](const Glyph& glyph) {
    return std::pair(model_kind(glyph.character), script_of(glyph.character));
  };
  std::map<std::pair<Kind, Script>, GlyphAligner> aligners;
  for (const Glyph& glyph : drawn) {
    const auto [kind, script] = class_of(glyph);
    if (aligners.contains({kind, script})) continue;
    aligners.try_emplace({kind, script}, models_of(keys, kind, script), zones, regularity,
                         1 / frames[script].scale);
  }
  parallel_for(drawn.size(),
               [&](std::size_t i) { aligners.at(class_of(drawn[i])).align(drawn[i]); });
}

}  // namespace fewfont
