#include "training/evaluation/metrics.h"

#include "core/tracing/topology.h"
#include "synthesis/library/rendering.h"
#include "training/data/alphabets.h"

namespace fewfont {
namespace {

constexpr int kSize = 256;
constexpr std::size_t kAtOnce = 8;

std::vector<Field> pictures_of(const EvaluationCase& test_case, std::span<const Outline> outlines,
                               int size) {
  std::vector<Field> pictures;
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    pictures.push_back(
        picture(outlines[i], own_frame(*test_case.face, test_case.targets[i], size), size));
  }
  return pictures;
}

void score_legibility(const EvaluationCase& test_case, std::span<const Outline> outlines,
                      const EvaluationTask& task, const GlyphClassifier& reader, Metric metric,
                      std::span<Metrics> metrics) {
  const std::vector<Field> pictures = pictures_of(test_case, outlines, GlyphClassifier::kSize);
  const bool korean = test_case.face->info().script == kHangul;
  const std::u32string_view alphabet = task.name == "capitals" ? kCapitals : kAlphanumerics;
  const std::u32string read =
      korean ? reader.read_hangul(pictures) : reader.read_latin(pictures, alphabet);
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    const char32_t c = test_case.targets[i];
    const bool readable = korean ? is_hangul_syllable(c) : alphabet.contains(c);
    metrics[i][metric] = readable ? static_cast<float>(read[i] == c && !outlines[i].empty()) : NAN;
  }
}

}  // namespace

Metrics mean_of(std::span<const Metrics> metrics) {
  Metrics means{};
  for (std::size_t metric = 0; metric < means.size(); ++metric) {
    double sum = 0;
    int count = 0;
    for (const Metrics& one : metrics) {
      if (std::isnan(one[metric])) continue;
      sum += one[metric];
      ++count;
    }
    means[metric] = count > 0 ? static_cast<float>(sum / count) : NAN;
  }
  return means;
}

ScoredGlyphs score(const EvaluationCase& test_case, std::vector<Outline> outlines,
                   const EvaluationTask& task, const GlyphClassifier& reader) {
  std::vector<Outline> truths;
  for (const char32_t c : test_case.targets) truths.push_back(test_case.face->glyph(c).outline);
  const std::vector<Field> ours = pictures_of(test_case, outlines, kSize);
  const std::vector<Field> theirs = pictures_of(test_case, truths, kSize);
  std::vector<Metrics> metrics;
  for (std::size_t first = 0; first < truths.size(); first += kAtOnce) {
    const std::size_t count = std::min(kAtOnce, truths.size() - first);
    for (const auto [ssim, mse, psnr] :
         image_metrics({&ours[first], count}, {&theirs[first], count})) {
      const std::size_t i = metrics.size();
      metrics.push_back({ssim, mse, psnr, shared_ink(ours[i], theirs[i]),
                         static_cast<float>(topology_of(ours[i], 0) == topology_of(theirs[i], 0)),
                         std::abs(stroke_width(outlines[i]) / stroke_width(truths[i]) - 1),
                         static_cast<float>(outlines[i].empty())});
    }
  }
  score_legibility(test_case, outlines, task, reader, kLegible, metrics);
  score_legibility(test_case, truths, task, reader, kTruthLegible, metrics);
  return {std::move(outlines), std::move(metrics)};
}

}  // namespace fewfont
