#include <utility>

#include "base/json.h"
#include "evaluation/results.h"

namespace fewfont {
namespace {

std::string number(float value) {
  return std::isfinite(value) ? std::to_string(value) : "null";
}

std::string text_of(std::u32string_view characters) {
  // A path is the standard library's one converter between encodings.
  return json_string(Path(characters).string());
}

/// Members or elements, each on a line.
class List {
 public:
  void add(const std::string& item) { items_ += (items_.empty() ? "" : ",\n") + item; }
  void add(std::string_view key, const std::string& value) { add(json_string(key) + ": " + value); }
  std::string object() const { return '{' + items_ + '}'; }
  std::string array() const { return '[' + items_ + ']'; }

 private:
  std::string items_;
};

std::string object_of(const Marks& marks) {
  std::string members;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    members += (i > 0 ? ", " : "") + json_string(kMeasureNames[i]) + ": " + number(marks[i]);
  }
  return '{' + members + '}';
}

std::string object_of(const Exam& exam, const Answer& answer, const Marks& mean) {
  std::u32string samples;
  for (const Glyph& sample : exam.samples) samples += sample.character;
  std::string psnr;
  for (const Marks& marks : answer.marks) psnr += (psnr.empty() ? "" : ", ") + number(marks[kPsnr]);
  List style;
  style.add("font", json_string(exam.face->info().name));
  style.add("thin", exam.thin ? "true" : "false");
  style.add("samples", text_of(samples));
  style.add("targets", text_of(exam.targets));
  style.add("mean", object_of(mean));
  style.add("psnr", '[' + psnr + ']');
  return style.object();
}

std::string object_of(std::span<const Exam> exams, const Result& result) {
  List model;
  model.add("model", json_string(result.model));
  model.add("training", json_string(result.training));
  for (const auto& [group, marks] : result.means) model.add(group, object_of(marks));
  model.add("similarity", number(result.consistency.similarity));
  model.add("dissimilarity", number(result.consistency.dissimilarity));
  model.add("style_match", number(result.consistency.style_match));
  List styles;
  for (std::size_t i = 0; i < exams.size(); ++i) {
    styles.add(object_of(exams[i], result.answers[i], result.by_style[i]));
  }
  model.add("by_style", styles.array());
  List glyphs;
  for (const auto& [c, marks] : result.by_glyph)
    glyphs.add(text_of({&c, 1}) + ": " + object_of(marks));
  model.add("by_glyph", glyphs.object());
  return model.object();
}

}  // namespace

std::string to_json(const Results& results) {
  List models;
  for (const Result& result : results.models) models.add(object_of(results.exams, result));
  List all;
  all.add("version", "1");
  all.add("task", json_string(results.task.name));
  all.add("fonts", std::to_string(results.exams.size()));
  all.add("thin_fonts", std::to_string(std::ranges::count_if(results.exams, &Exam::thin)));
  all.add("models", models.array());
  return all.object() + '\n';
}

}  // namespace fewfont
