#include "training/evaluation/cases.h"

#include <map>

#include "core/base/random.h"
#include "training/data/alphabets.h"

namespace fewfont {
namespace {

constexpr int kFontsPerFamily = 2;
constexpr std::size_t kMostTargets = 200;
constexpr float kThinStroke = 0.045F;  // of the height of capitals, syllables or ideographs

std::u32string without(std::u32string characters, std::u32string_view unwanted) {
  std::erase_if(characters, [&](char32_t c) { return unwanted.contains(c); });
  return characters;
}

EvaluationCase case_of(const Face& face, const EvaluationTask& task, std::u32string_view base) {
  const Script script = face.info().script;
  std::u32string own = face.characters();
  std::erase_if(own, [&](char32_t c) { return script_of(c) != script; });
  Random(stable_hash(face.info().name)).shuffle(own);
  std::u32string alphabet = own;
  std::erase_if(alphabet, [&](char32_t c) {
    return !is_typical(c) || is_kana(c) || (task.name == "capitals" && !kCapitals.contains(c));
  });

  std::u32string targets = characters_in(face, task.targets);
  if (task.targets.empty() && script == kHangul)
    targets = without(alphabet, base).substr(0, kMostTargets);
  const std::u32string pool = without(alphabet + without(own, alphabet), targets);
  const std::u32string samples =
      task.samples.empty() ? pool.substr(0, task.sample_count) : characters_in(face, task.samples);
  if (task.targets.empty() && targets.empty()) targets = alphabet;

  EvaluationCase test_case{&face, {}, without(targets, samples).substr(0, kMostTargets), false};
  std::ranges::sort(test_case.targets);
  for (const char32_t c : samples) test_case.samples.push_back(face.glyph(c));
  std::ranges::sort(test_case.samples, {}, &Glyph::character);
  float stroke = 0;
  for (const char32_t c : test_case.targets)
    stroke += stroke_width(face.glyph(c).outline) / test_case.targets.size();
  test_case.thin =
      stroke * face.info().frames[script].scale < kThinStroke * kFrameExtents[script].height;
  return test_case;
}

}  // namespace

std::vector<EvaluationCase> evaluation_cases(std::span<const Face> dataset,
                                             const EvaluationTask& task) {
  if (std::ranges::count(kTaskNames, task.name) == 0)
    throw Error("there is no task named " + task.name);
  const Script script = task.name == "hangul" ? kHangul : task.name == "han" ? kHan : kLatin;
  const std::u32string base = script == kHangul ? base_syllables(dataset) : U"";
  std::vector<const Face*> faces;
  for (const Face& face : dataset) {
    if (face.info().split == task.split && face.info().script == script) faces.push_back(&face);
  }
  // The salt fixes which fonts are scored, so changing it would change every figure.
  std::ranges::stable_sort(
      faces, {}, [](const Face* face) { return stable_hash(face->info().name + " by lot"); });
  std::map<std::string, int> taken;
  std::vector<EvaluationCase> cases;
  for (const Face* face : faces) {
    if (cases.size() == task.most_fonts || taken[face->info().family] == kFontsPerFamily) continue;
    EvaluationCase test_case = case_of(*face, task, base);
    if (test_case.samples.empty() || test_case.targets.empty()) continue;
    ++taken[face->info().family];
    cases.push_back(std::move(test_case));
  }
  if (cases.empty()) throw Error("that split of the dataset has no font for the task " + task.name);
  return cases;
}

}  // namespace fewfont
