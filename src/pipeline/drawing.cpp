#include "pipeline/drawing.h"

#include "base/parallel.h"
#include "pipeline/casting.h"
#include "pipeline/translation.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr std::size_t kBatchSize = 16;
/// Drawn first, to stand in as samples where no content face has both a sample and a character.
constexpr std::u32string_view kBridge = U"AHORaegn";

void perform(std::span<const Role> roles, ProgressCounter& counter, Drawn& drawn) {
  struct Task {
    const Imitator* imitator;
    std::u32string_view characters;
    std::size_t first;
  };
  std::vector<Task> tasks;
  for (const auto& [imitator, characters] : roles) {
    for (std::size_t i = 0; i < characters.size(); i += kBatchSize) {
      tasks.push_back({&imitator, std::u32string_view(characters).substr(i, kBatchSize),
                       drawn.glyphs.size() + i});
    }
    drawn.glyphs.resize(drawn.glyphs.size() + characters.size());
    drawn.contents.push_back(&imitator.face());
    for (const char32_t c : characters) drawn.certainty[c] = imitator.rehearsal_score();
  }
  parallel_for(tasks.size(), [&](std::size_t i) {
    std::ranges::move(tasks[i].imitator->draw(tasks[i].characters), &drawn.glyphs[tasks[i].first]);
    counter.add(tasks[i].characters.size());
  });
}

Drawn imitate(const Model& model, std::span<const Face> library, std::span<const Glyph> samples,
              std::u32string& characters, ProgressCounter& counter) {
  Drawn drawn;
  perform(cast(model, library, samples, characters), counter, drawn);
  if (characters.empty()) return drawn;

  std::u32string bridge_characters(kBridge);
  Drawn bridge;
  const Progress silent;
  ProgressCounter uncounted(silent, "", kBridge.size());
  perform(cast(model, library, samples, bridge_characters), uncounted, bridge);
  if (!bridge.glyphs.empty())
    perform(cast(model, library, bridge.glyphs, characters), counter, drawn);
  drawn.contents.insert(drawn.contents.end(), bridge.contents.begin(), bridge.contents.end());
  return drawn;
}

}  // namespace

Drawn draw(const Model& model, std::span<const Face> library, std::span<const Glyph> samples,
           std::u32string characters, const Progress& progress) {
  ProgressCounter counter(progress, "Drawing glyphs", characters.size());
  Drawn drawn = model.translator()
                    ? translate(*model.translator(), library, samples, characters, counter)
                    : imitate(model, library, samples, characters, counter);
  if (!characters.empty()) {
    throw Error("no content font has both " + describe_character(characters.front()) +
                " and one of the samples' characters");
  }
  return drawn;
}

}  // namespace fewfont
