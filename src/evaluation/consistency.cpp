#include "evaluation/consistency.h"

#include <map>

#include "base/parallel.h"
#include "dataset/pictures.h"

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

Consistency consistency_of(std::span<const Exam> exams, std::span<const Answer> answers) {
  std::vector<Thumbnails> truths(exams.size());
  parallel_for(exams.size(), [&](std::size_t i) {
    const Face& face = *exams[i].face;
    for (const char32_t c : exams[i].targets) add(truths[i], face, c, face.glyph(c).outline);
    for (const Glyph& sample : exams[i].samples)
      add(truths[i], face, sample.character, sample.outline);
  });
  std::vector<Consistency> by_font(exams.size());
  parallel_for(exams.size(), [&](std::size_t i) {
    const Exam& exam = exams[i];
    Thumbnails made;
    for (std::size_t k = 0; k < exam.targets.size(); ++k) {
      add(made, *exam.face, exam.targets[k], answers[i].outlines[k]);
    }
    float nearest = 0;
    float to_strangers = 0;
    int strangers = 0;
    for (std::size_t j = 0; j < exams.size(); ++j) {
      const float alike = likeness(made, truths[j]);
      const bool related = exams[j].face->info().family == exam.face->info().family;
      if (j == i) by_font[i].similarity = alike;
      if (alike > nearest) by_font[i].style_match = related ? 1 : 0;
      nearest = std::max(nearest, alike);
      to_strangers += related ? 0 : alike;
      strangers += related ? 0 : 1;
    }
    by_font[i].dissimilarity = strangers > 0 ? 1 - to_strangers / strangers : NAN;
  });
  Consistency mean;
  for (const Consistency& one : by_font) {
    mean.similarity += one.similarity / exams.size();
    mean.dissimilarity += one.dissimilarity / exams.size();
    mean.style_match += one.style_match / exams.size();
  }
  return mean;
}

}  // namespace fewfont
