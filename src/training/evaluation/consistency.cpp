#include "training/evaluation/consistency.h"

#include <map>

#include "platform/threads.h"
#include "synthesis/library/rendering.h"

namespace fewfont {
namespace {

constexpr int kSize = 64;

using Thumbnails = std::map<char32_t, Field>;

void add(Thumbnails& set, const Face& face, char32_t character, const Outline& outline) {
  set[character] = picture(outline, own_frame(face, character, kSize), kSize);
}

float likeness(const Thumbnails& a, const Thumbnails& b) {
  float products = 0;
  float differences = 0;
  for (const auto& entry : a) {
    const Field& ours = entry.second;
    const auto theirs = b.find(entry.first);
    if (theirs == b.end()) continue;
#pragma omp simd reduction(+ : products, differences)
    for (std::size_t i = 0; i < ours.values.size(); ++i) {
      const float x = ours.values[i] + 1;
      const float y = theirs->second.values[i] + 1;
      products += x * y;
      differences += (x - y) * (x - y);
    }
  }
  return products / std::max(products + differences, 1.0F);
}

}  // namespace

Consistency consistency_of(std::span<const EvaluationCase> cases,
                           std::span<const ScoredGlyphs> scored_cases) {
  std::vector<Thumbnails> truths(cases.size());
  parallel_for(cases.size(), [&](std::size_t i) {
    const Face& face = *cases[i].face;
    for (const char32_t c : cases[i].targets) add(truths[i], face, c, face.glyph(c).outline);
    for (const Glyph& sample : cases[i].samples)
      add(truths[i], face, sample.character, sample.outline);
  });
  std::vector<Consistency> by_font(cases.size());
  parallel_for(cases.size(), [&](std::size_t i) {
    const EvaluationCase& test_case = cases[i];
    Thumbnails made;
    for (std::size_t k = 0; k < test_case.targets.size(); ++k) {
      add(made, *test_case.face, test_case.targets[k], scored_cases[i].outlines[k]);
    }
    float nearest = 0;
    float to_other_families = 0;
    int other_families = 0;
    for (std::size_t j = 0; j < cases.size(); ++j) {
      const float alike = likeness(made, truths[j]);
      const bool related = cases[j].face->info().family == test_case.face->info().family;
      if (j == i) by_font[i].similarity = alike;
      if (alike > nearest) by_font[i].style_match = related ? 1 : 0;
      nearest = std::max(nearest, alike);
      to_other_families += related ? 0 : alike;
      other_families += related ? 0 : 1;
    }
    by_font[i].dissimilarity = other_families > 0 ? 1 - to_other_families / other_families : NAN;
  });
  Consistency mean;
  for (const Consistency& one : by_font) {
    mean.similarity += one.similarity / cases.size();
    mean.dissimilarity += one.dissimilarity / cases.size();
    mean.style_match += one.style_match / cases.size();
  }
  return mean;
}

}  // namespace fewfont
