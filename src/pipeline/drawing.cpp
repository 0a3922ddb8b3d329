#include "pipeline/drawing.h"

#include "base/parallel.h"
#include "pipeline/translation.h"
#include "pipeline/troupe.h"
#include "text/unicode.h"

namespace fewfont {

/// Latin letters that are drawn first, to stand in as samples where no content face has both a
/// sample and a character.
struct Scribe::Bridge {
  static constexpr std::u32string_view kCharacters = U"AHORaegn";

  Bridge(const Scribe& first, Drawn drawn)
      : letters(std::move(drawn)), scribe(first.model_, first.library_, letters.glyphs) {}

  Drawn letters;
  Scribe scribe;
};

Scribe::Scribe(const Model& model, std::span<const Face> library, std::span<const Glyph> samples)
    : model_(model), library_(library), samples_(samples) {}

Scribe::~Scribe() = default;

Drawn Scribe::draw(std::u32string characters, const Progress& progress, int alternative) {
  ProgressCounter counter(progress, "Drawing glyphs", characters.size());
  Drawn drawn;
  if (model_.translator()) {
    drawn = translate(*model_.translator(), library_, samples_, characters, counter);
  } else {
    drawn = imitate(characters, alternative, counter);
    if (!characters.empty()) draw_over_bridge(characters, alternative, counter, drawn);
  }
  if (!characters.empty()) {
    throw Error("no content font has both " + describe_character(characters.front()) +
                " and one of the samples' characters");
  }
  return drawn;
}

Drawn Scribe::imitate(std::u32string& characters, int alternative, ProgressCounter& counter) {
  std::vector<std::pair<char32_t, Cast>> roles;
  std::u32string uncast;
  Drawn drawn;
  for (const char32_t c : characters) {
    std::unique_ptr<Troupe>& troupe = troupes_[script_of(c)];
    if (!troupe) {
      counter.add(0);
      troupe = std::make_unique<Troupe>(model_, library_, samples_, script_of(c));
    }
    Cast cast = troupe->cast(c, alternative);
    for (const Imitator* imitator : cast) drawn.contents[c].push_back(&imitator->face());
    if (cast.empty()) {
      uncast += c;
    } else {
      roles.emplace_back(c, std::move(cast));
    }
  }
  characters = uncast;

  std::vector<Performance> performances(roles.size());
  parallel_for(roles.size(), [&](std::size_t i) {
    performances[i] = perform(roles[i].second, roles[i].first);
    counter.add(1);
  });
  for (auto& [glyph, certainty] : performances) {
    drawn.certainty[glyph.character] = certainty;
    drawn.glyphs.push_back(std::move(glyph));
  }
  return drawn;
}

void Scribe::draw_over_bridge(std::u32string& characters, int alternative, ProgressCounter& counter,
                              Drawn& drawn) {
  if (!bridge_) {
    std::u32string letters(Bridge::kCharacters);
    const Progress silent;
    ProgressCounter uncounted(silent, "", letters.size());
    bridge_ = std::make_unique<Bridge>(*this, imitate(letters, 0, uncounted));
  }
  if (bridge_->letters.glyphs.empty()) return;
  Drawn more = bridge_->scribe.imitate(characters, alternative, counter);
  std::ranges::move(more.glyphs, std::back_inserter(drawn.glyphs));
  for (auto& [c, faces] : more.contents) {
    for (const auto& letter : bridge_->letters.contents)
      std::ranges::copy(letter.second, std::back_inserter(faces));
  }
  drawn.contents.merge(more.contents);
  // A copy of a copy is less sure than its own rehearsal says.
  for (const auto [c, certainty] : more.certainty) drawn.certainty[c] = certainty / 2;
}

}  // namespace fewfont
