#include "synthesis/drawing/glyph_generator.h"

#include "core/text/unicode.h"
#include "platform/threads.h"
#include "synthesis/drawing/content_ranking.h"
#include "synthesis/drawing/image_to_image.h"

namespace fewfont {

/// Latin letters that are drawn first, to stand in as samples where no content face has both a
/// sample and a character.
struct GlyphGenerator::Pivot {
  static constexpr std::u32string_view kCharacters = U"AHORaegn";

  Pivot(const GlyphGenerator& first, Drawn drawn)
      : letters(std::move(drawn)), generator(first.model_, first.library_, letters.glyphs) {}

  Drawn letters;
  GlyphGenerator generator;
};

GlyphGenerator::GlyphGenerator(const Model& model, std::span<const Face> library,
                               std::span<const Glyph> samples)
    : model_(model), library_(library), samples_(samples) {}

GlyphGenerator::~GlyphGenerator() = default;

Drawn GlyphGenerator::draw(std::u32string characters, const Progress& progress, int alternative) {
  ProgressCounter counter(progress, "Drawing glyphs", characters.size());
  Drawn drawn;
  if (model_.image_to_image()) {
    drawn = draw_image_to_image(*model_.image_to_image(), library_, samples_, characters, counter);
  } else {
    drawn = transfer(characters, alternative, counter);
    if (!characters.empty()) draw_through_pivot(characters, alternative, counter, drawn);
  }
  if (!characters.empty()) {
    throw Error("no content font has both " + describe_character(characters.front()) +
                " and one of the samples' characters");
  }
  return drawn;
}

Drawn GlyphGenerator::transfer(std::u32string& characters, int alternative,
                               ProgressCounter& counter) {
  std::vector<std::pair<char32_t, Ensemble>> jobs;
  std::u32string left_over;
  Drawn drawn;
  for (const char32_t c : characters) {
    std::unique_ptr<ContentRanking>& ranking = rankings_[script_of(c)];
    if (!ranking) {
      counter.add(0);
      ranking = std::make_unique<ContentRanking>(model_, library_, samples_, script_of(c));
    }
    Ensemble ensemble = ranking->ensemble(c, alternative);
    for (const StyleTransfer* transfer : ensemble) drawn.contents[c].push_back(&transfer->face());
    if (ensemble.empty()) {
      left_over += c;
    } else {
      jobs.emplace_back(c, std::move(ensemble));
    }
  }
  characters = left_over;

  std::vector<EnsembleResult> results(jobs.size());
  parallel_for(jobs.size(), [&](std::size_t i) {
    results[i] = draw_ensemble(jobs[i].second, jobs[i].first);
    counter.add(1);
  });
  for (auto& [glyph, certainty] : results) {
    drawn.certainty[glyph.character] = certainty;
    drawn.glyphs.push_back(std::move(glyph));
  }
  return drawn;
}

void GlyphGenerator::draw_through_pivot(std::u32string& characters, int alternative,
                                        ProgressCounter& counter, Drawn& drawn) {
  if (!pivot_) {
    std::u32string letters(Pivot::kCharacters);
    const Progress silent;
    ProgressCounter uncounted(silent, "", letters.size());
    pivot_ = std::make_unique<Pivot>(*this, transfer(letters, 0, uncounted));
  }
  if (pivot_->letters.glyphs.empty()) return;
  Drawn more = pivot_->generator.transfer(characters, alternative, counter);
  std::ranges::move(more.glyphs, std::back_inserter(drawn.glyphs));
  for (auto& [c, faces] : more.contents) {
    for (const auto& letter : pivot_->letters.contents)
      std::ranges::copy(letter.second, std::back_inserter(faces));
  }
  drawn.contents.merge(more.contents);
  // A copy of a copy is less sure than its own rehearsal says.
  for (const auto [c, certainty] : more.certainty) drawn.certainty[c] = certainty / 2;
}

}  // namespace fewfont
