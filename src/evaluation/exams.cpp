#include "evaluation/exams.h"

#include <map>

#include "base/random.h"
#include "dataset/alphabets.h"

namespace fewfont {
namespace {

constexpr int kFontsPerFamily = 2;
constexpr std::size_t kMostTargets = 200;
constexpr float kThinStroke = 0.045F;  // of the height of capitals, syllables or ideographs

std::u32string without(std::u32string characters, std::u32string_view unwanted) {
  std::erase_if(characters, [&](char32_t c) { return unwanted.find(c) != std::u32string::npos; });
  return characters;
}

Exam exam_of(const Face& face, const Task& task, std::u32string_view base) {
  const Script script = face.info().script;
  std::u32string own = face.characters();
  std::erase_if(own, [&](char32_t c) { return script_of(c) != script; });
  Random(stable_hash(face.info().name)).shuffle(own);
  std::u32string alphabet = own;
  std::erase_if(alphabet, [&](char32_t c) {
    return !is_typical(c) || (task.name == "capitals" && kCapitals.find(c) == std::u32string::npos);
  });

  std::u32string targets = characters_in(face, task.targets);
  if (task.targets.empty() && script == kHangul)
    targets = without(alphabet, base).substr(0, kMostTargets);
  const std::u32string pool = without(alphabet + without(own, alphabet), targets);
  const std::u32string samples =
      task.samples.empty() ? pool.substr(0, task.sample_count) : characters_in(face, task.samples);
  if (task.targets.empty() && targets.empty()) targets = alphabet;

  Exam exam{&face, {}, without(targets, samples).substr(0, kMostTargets), false};
  std::ranges::sort(exam.targets);
  for (const char32_t c : samples) exam.samples.push_back(face.glyph(c));
  std::ranges::sort(exam.samples, {}, &Glyph::character);
  float stroke = 0;
  for (const char32_t c : exam.targets)
    stroke += stroke_width(face.glyph(c).outline) / exam.targets.size();
  exam.thin =
      stroke * face.info().frames[script].scale < kThinStroke * kFrameExtents[script].height;
  return exam;
}

}  // namespace

std::vector<Exam> set_exams(std::span<const Face> dataset, const Task& task) {
  if (std::ranges::count(kTaskNames, task.name) == 0)
    throw Error("there is no task named " + task.name);
  const Script script = task.name == "hangul" ? kHangul : task.name == "han" ? kHan : kLatin;
  const std::u32string base = script == kHangul ? base_syllables(dataset) : U"";
  std::vector<const Face*> faces;
  for (const Face& face : dataset) {
    if (face.info().split == task.split && face.info().script == script) faces.push_back(&face);
  }
  std::ranges::stable_sort(
      faces, {}, [](const Face* face) { return stable_hash(face->info().name + " by lot"); });
  std::map<std::string, int> taken;
  std::vector<Exam> exams;
  for (const Face* face : faces) {
    if (exams.size() == task.most_fonts || taken[face->info().family] == kFontsPerFamily) continue;
    Exam exam = exam_of(*face, task, base);
    if (exam.samples.empty() || exam.targets.empty()) continue;
    ++taken[face->info().family];
    exams.push_back(std::move(exam));
  }
  if (exams.empty()) throw Error("that split of the dataset has no font for the task " + task.name);
  return exams;
}

}  // namespace fewfont
