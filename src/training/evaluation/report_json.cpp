#include <utility>

#include "core/base/json.h"
#include "training/evaluation/results.h"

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

std::string object_of(const Metrics& metrics) {
  std::string members;
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    members += (i > 0 ? ", " : "") + json_string(kMetricNames[i]) + ": " + number(metrics[i]);
  }
  return '{' + members + '}';
}

std::string object_of(const EvaluationCase& test_case, const ScoredGlyphs& scored,
                      const Metrics& mean) {
  std::u32string samples;
  for (const Glyph& sample : test_case.samples) samples += sample.character;
  std::string psnr;
  for (const Metrics& metrics : scored.metrics)
    psnr += (psnr.empty() ? "" : ", ") + number(metrics[kPsnr]);
  List style;
  style.add("font", json_string(test_case.face->info().name));
  style.add("thin", test_case.thin ? "true" : "false");
  style.add("samples", text_of(samples));
  style.add("targets", text_of(test_case.targets));
  style.add("mean", object_of(mean));
  style.add("psnr", '[' + psnr + ']');
  return style.object();
}

std::string object_of(std::span<const EvaluationCase> cases, const Result& result) {
  List model;
  model.add("model", json_string(result.model));
  model.add("training", json_string(result.training));
  for (const auto& [group, metrics] : result.means) model.add(group, object_of(metrics));
  model.add("similarity", number(result.consistency.similarity));
  model.add("dissimilarity", number(result.consistency.dissimilarity));
  model.add("style_match", number(result.consistency.style_match));
  List styles;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    styles.add(object_of(cases[i], result.scored_cases[i], result.by_style[i]));
  }
  model.add("by_style", styles.array());
  List glyphs;
  for (const auto& [c, metrics] : result.by_glyph)
    glyphs.add(text_of({&c, 1}) + ": " + object_of(metrics));
  model.add("by_glyph", glyphs.object());
  return model.object();
}

}  // namespace

std::string to_json(const Results& results) {
  List models;
  for (const Result& result : results.models) models.add(object_of(results.cases, result));
  List all;
  all.add("version", "1");
  all.add("task", json_string(results.task.name));
  all.add("fonts", std::to_string(results.cases.size()));
  all.add("thin_fonts",
          std::to_string(std::ranges::count_if(results.cases, &EvaluationCase::thin)));
  all.add("models", models.array());
  return all.object() + '\n';
}

}  // namespace fewfont
