#include <format>
#include <numeric>

#include "commands.h"
#include "core/base/median.h"
#include "core/font/frame.h"
#include "core/tracing/regularity.h"
#include "finishing/spacing/kerning.h"
#include "input/fonts/font_file.h"
#include "output/tables/glyf.h"
#include "specimen.h"

namespace fewfont {
namespace {

float mean(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0F) / values.size();
}

/// 0 if either is constant.
float correlation(const std::vector<float>& a, const std::vector<float>& b) {
  const auto covariance = [](const std::vector<float>& x, const std::vector<float>& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) / x.size() - mean(x) * mean(y);
  };
  const double spread = covariance(a, a) * covariance(b, b);
  return spread > 1e-16 ? static_cast<float>(covariance(a, b) / std::sqrt(spread)) : 0;
}

struct Traced {
  float iou = 0, points = 0;
  bool is_print = false;
};

/// Over the letters and digits, or over every tenth syllable of a Korean font.
Traced traced(const FontFile& font, bool tidy) {
  const Script script = main_script(font.characters());
  std::vector<Glyph> glyphs;
  int seen = 0;
  for (const char32_t c : font.characters()) {
    if (!is_typical(c) || script_of(c) != script || (script != kLatin && seen++ % 10 != 0))
      continue;
    if (Glyph glyph = font.glyph(c); !glyph.outline.empty()) glyphs.push_back(std::move(glyph));
  }
  const Frame frame = measure_frames(glyphs, font.units_per_em())[script];
  const OutlineRegularity regularity = regularity_of(glyphs, 1 / frame.scale);
  Traced result{.is_print = regularity.exactness() > 0};
  float designed = 0;
  for (const Glyph& glyph : glyphs) {
    const float left = kFrameSize / 2.0F - bounds(glyph.outline).centre().x * frame.scale;
    const Transform to_pixels{frame.scale, frame.scale, 0, {left, frame.baseline}};
    const Field field = distance_field(transformed(without_overlaps(glyph.outline), to_pixels),
                                       kFrameSize, kFrameSize, kFieldReach);
    const Outline outline = transformed(
        trace(field, tidy ? regularity.trace_options() : TraceOptions{}), to_pixels.inverse());
    const auto enlarged = [&](const Outline& shape) {
      return distance_field(transformed(shape, to_pixels.then(Transform::scaling(2))),
                            2 * kFrameSize, 2 * kFrameSize, 1);
    };
    result.iou += shared_ink(enlarged(outline), enlarged(glyph.outline)) / glyphs.size();
    result.points += glyf_entry({glyph.character, outline}).metrics.points;
    designed += glyf_entry(glyph).metrics.points;
  }
  result.points /= designed;
  return result;
}

}  // namespace

std::string measure_tracing(const Path& list) {
  std::string report;
  for (const bool tidy : {false, true}) {
    std::array<std::vector<float>, 2> ious;
    std::array<std::vector<float>, 2> points;
    for (const Path& file : listed_fonts(list)) {
      const Traced result = traced(FontFile(file), tidy);
      ious[result.is_print ? 0 : 1].push_back(result.iou);
      points[result.is_print ? 0 : 1].push_back(result.points);
    }
    for (const int group : {0, 1}) {
      if (ious[group].empty()) continue;
      report += std::format("{}, {} {}: iou {:.4f} (least {:.3f}), points {:.2f} (most {:.2f})\n",
                            tidy ? "tidied" : "plain", ious[group].size(),
                            group == 0 ? "print faces" : "hands", mean(ious[group]),
                            std::ranges::min(ious[group]), median(points[group]),
                            std::ranges::max(points[group]));
    }
  }
  return report;
}

std::string measure_kerning(const Path& list, const Path& common) {
  constexpr int kFewestOfWellKerned = 100;
  std::map<Pair, float> shares = kerning_shares(read_specimens(common, true));
  const std::vector<Pair> shared_pairs = commonest_pairs(shares);
  std::map<std::string, std::vector<float>> correlations;
  for (const Specimen& font : read_specimens(list, true)) {
    const auto kerned = std::ranges::count_if(
        shared_pairs, [&](const Pair& pair) { return font.kerning.contains(pair); });
    if (kerned == 0) continue;
    const Kerning kerning = kerning_of(font.glyphs, font.glyphs, font.units_per_em);
    const auto over = [&](const std::vector<Pair>& pairs) {
      std::vector<float> ours;
      std::vector<float> theirs;
      for (const Pair& pair : pairs) {
        ours.push_back(kerning.between(pair.first, pair.second));
        theirs.push_back(font.kerning.contains(pair) ? font.kerning.at(pair) : 0);
      }
      return correlation(ours, theirs);
    };
    std::map<Pair, float> own;
    for (const auto& entry : font.kerning) own[entry.first] = shares[entry.first];
    correlations["the commonest pairs that each font kerns"].push_back(over(commonest_pairs(own)));
    correlations["one list of pairs, kerned or not"].push_back(over(shared_pairs));
    if (kerned >= kFewestOfWellKerned)
      correlations["one list, in fonts that kern half of it"].push_back(over(shared_pairs));
  }
  std::string report;
  for (const auto& [name, values] : correlations) {
    report += std::format("{}: {} fonts, mean correlation {:.3f}, median {:.3f}\n", name,
                          values.size(), mean(values), median(values));
  }
  return report;
}

}  // namespace fewfont
