#include "synthesis/library/letter_widths.h"

#include "core/base/regression.h"
#include "core/text/letters.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

/// Letters whose parts recur in others. With fewer of them the regression is no better than the
/// network.
constexpr std::u32string_view kKeyLetters = U"ABDEHKMNOPRTUXabcehkmnoptux";
constexpr std::size_t kFewestKeyLetters = 16;
constexpr std::size_t kFewestFaces = 40;
constexpr double kRidge = 7e-4;
/// A face that the fit misses by this share of the letters' height counts half. Such a face has
/// another form of the letter.
constexpr float kOutlier = 0.04F;
constexpr int kRounds = 3;

}  // namespace

LetterWidths::Measures LetterWidths::measures_of(std::span<const Glyph> letters) {
  Measures measures;
  float stroke = 0;
  float capitals = 0;
  for (const Glyph& letter : letters) {
    const Box box = bounds(letter.outline);
    measures.features.push_back(box.width());
    measures.height += box.height() / letters.size();
    stroke += stroke_width(letter.outline) / letters.size();
    capitals += kind_of(letter.character) == Kind::kCapital ? box.height() / letters.size() : 0;
  }
  // These two stand for many measures each, so they are to be shrunk less.
  measures.features.insert(measures.features.end(), {2 * stroke, 4 * capitals});
  for (float& feature : measures.features) feature /= measures.height;
  return measures;
}

LetterWidths::LetterWidths(std::span<const Glyph> samples, std::span<const Face> library) {
  std::vector<Glyph> letters;
  for (const Glyph& sample : samples) {
    if (is_among(sample.character, kKeyLetters))
      letters.push_back({sample.character, without_overlaps(sample.outline)});
  }
  if (letters.size() < kFewestKeyLetters) return;
  own_ = measures_of(letters);
  const std::u32string keys = characters_of(letters);
  for (const Face& face : library) {
    if (face.info().script != kLatin || characters_in(face, keys) != keys) continue;
    for (Glyph& letter : letters) letter = face.glyph(letter.character);
    faces_.emplace_back(&face, measures_of(letters));
  }
}

std::optional<float> LetterWidths::width_of(char32_t character) const {
  std::vector<std::pair<std::span<const float>, float>> examples;
  for (const auto& [face, measures] : faces_) {
    if (!face->has(character)) continue;
    examples.emplace_back(measures.features,
                          bounds(face->glyph(character).outline).width() / measures.height);
  }
  if (examples.size() < kFewestFaces) return std::nullopt;
  std::vector<double> solution;
  for (int round = 0; round < kRounds; ++round) {
    Regression regression(own_.features.size());
    for (const auto& [features, width] : examples) {
      const float miss =
          round == 0 ? 0 : (Regression::predict(solution, features) - width) / kOutlier;
      regression.add(features, width, 1 / (1 + miss * miss));
    }
    solution = regression.solve(kRidge);
  }
  return Regression::predict(solution, own_.features) * own_.height;
}

}  // namespace fewfont
