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

  std::vector<Glyph> letters;
  std::vector<const Face*> contents;
  std::optional<GlyphGenerator> generator;  // if there are letters
};

GlyphGenerator::GlyphGenerator(const DrawingContext& context) : context_(context) {}

GlyphGenerator::~GlyphGenerator() = default;

std::vector<DrawnGlyph> GlyphGenerator::draw(std::u32string characters, const Progress& progress,
                                             int alternative) {
  ProgressCounter counter(progress, "Drawing glyphs", characters.size());
  std::vector<DrawnGlyph> drawn;
  if (context_.model.image_to_image() != nullptr) {
    drawn = draw_image_to_image(context_, characters, counter);
  } else {
    drawn = draw_directly(characters, alternative, counter);
    if (!characters.empty())
      std::ranges::move(draw_through_pivot(characters, alternative, counter),
                        std::back_inserter(drawn));
  }
  if (!characters.empty()) {
    throw Error("no content font has both " + describe_character(characters.front()) +
                " and one of the samples' characters");
  }
  return drawn;
}

std::vector<DrawnGlyph> GlyphGenerator::draw_directly(std::u32string& characters, int alternative,
                                                      ProgressCounter& counter) {
  std::vector<std::pair<char32_t, Ensemble>> jobs;
  std::u32string left_over;
  for (const char32_t c : characters) {
    std::unique_ptr<ContentRanking>& ranking = rankings_[script_of(c)];
    if (!ranking) {
      counter.add(0);
      ranking = std::make_unique<ContentRanking>(context_, script_of(c));
    }
    if (Ensemble ensemble = ranking->ensemble(c, alternative); ensemble.empty()) {
      left_over += c;
    } else {
      jobs.emplace_back(c, std::move(ensemble));
    }
  }
  characters = left_over;

  std::vector<DrawnGlyph> drawn(jobs.size());
  parallel_for(jobs.size(), [&](std::size_t i) {
    drawn[i] = draw_ensemble(jobs[i].second, jobs[i].first);
    counter.add(1);
  });
  return drawn;
}

std::vector<DrawnGlyph> GlyphGenerator::draw_through_pivot(std::u32string& characters,
                                                           int alternative,
                                                           ProgressCounter& counter) {
  if (!pivot_) {
    std::u32string letters(Pivot::kCharacters);
    const Progress silent;
    ProgressCounter uncounted(silent, "", letters.size());
    auto pivot = std::make_unique<Pivot>();
    for (DrawnGlyph& letter : draw_directly(letters, 0, uncounted)) {
      pivot->letters.push_back(std::move(letter.glyph));
      std::ranges::copy(letter.contents, std::back_inserter(pivot->contents));
    }
    DrawingContext from_letters = context_;
    from_letters.samples = pivot->letters;
    if (!pivot->letters.empty()) pivot->generator.emplace(from_letters);
    pivot_ = std::move(pivot);
  }
  if (!pivot_->generator) return {};
  std::vector<DrawnGlyph> drawn =
      pivot_->generator->draw_directly(characters, alternative, counter);
  for (DrawnGlyph& one : drawn) {
    std::ranges::copy(pivot_->contents, std::back_inserter(one.contents));
    // Calibration measures only the second of the two transfers.
    one.certainty /= 2;
  }
  return drawn;
}

}  // namespace fewfont
