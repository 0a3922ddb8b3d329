#include "training/evaluation/evaluate.h"

#include <iomanip>

#include "pipeline/typeface/typeface.h"
#include "platform/outputs.h"
#include "platform/pack_file.h"
#include "platform/threads.h"
#include "training/evaluation/results.h"
#include "training/image_to_image/model.h"

namespace fewfont {
namespace {

/// The finished font's outline for each target, in the true face's units. One that the model left
/// blank stays so.
std::vector<Outline> generated(const Resources& resources, const EvaluationCase& test_case) {
  const float em = test_case.face->info().units_per_em;
  Typeface typeface(resources, {test_case.samples, SampleFont{.units_per_em = em}});
  const DraftFont font = typeface.font(typeface.wanted({.text = test_case.targets, .strict = true}),
                                       {.variants = 1}, {});
  std::vector<Outline> outlines;
  for (const char32_t c : test_case.targets) {
    const bool is_blank = std::ranges::binary_search(font.fallbacks, c);
    outlines.push_back(
        is_blank ? Outline()
                 : transformed(font.find(c)->outline, Transform::scaling(1 / typeface.scale())));
  }
  return outlines;
}

void summarise(std::span<const EvaluationCase> cases, Result& result) {
  std::map<char32_t, std::vector<Metrics>> by_glyph;
  std::map<std::string, std::vector<Metrics>> groups = {{"thin", {}}, {"others", {}}};
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::vector<Metrics>& metrics = result.scored_cases[i].metrics;
    result.by_style.push_back(mean_of(metrics));
    for (const char* group : {"all", cases[i].thin ? "thin" : "others"})
      groups[group].push_back(result.by_style.back());
    for (std::size_t k = 0; k < metrics.size(); ++k)
      by_glyph[cases[i].targets[k]].push_back(metrics[k]);
  }
  for (const auto& [group, metrics] : groups) result.means[group] = mean_of(metrics);
  for (const auto& [character, metrics] : by_glyph) result.by_glyph[character] = mean_of(metrics);
  result.consistency = consistency_of(cases, result.scored_cases);
}

/// Every run's model has the same file name, so its folder names it.
std::string name_of(const Path& model) {
  return (model.stem() == "model" ? absolute(model).parent_path().filename() : model.stem())
      .string();
}

void write_means(const Result& result, std::ostream& log) {
  log << result.model << std::fixed << std::setprecision(4);
  for (std::size_t i = 0; i < kMetricNames.size(); ++i) {
    if (const float mean = result.means.at("all")[i]; !std::isnan(mean))
      log << "  " << kMetricNames[i] << ' ' << mean;
  }
  log << "  style_match " << result.consistency.style_match << std::endl;
}

}  // namespace

void evaluate(const EvaluateOptions& options, const Progress& progress, std::ostream& log) {
  const std::vector<Face> dataset = read_pack(options.data);
  const std::vector<Face> library = read_pack(options.library);
  const GlyphClassifier reader(options.reader);
  std::vector<Model> models;
  for (const Path& file : options.models)
    models.emplace_back(file, read_file(file, kLargestTensorFile), load_image_to_image);
  Results results{options.task, evaluation_cases(dataset, options.task), {}};
  make_folder(options.output);
  const Path json = options.output / "results.json";
  const Path html = options.output / "report.html";
  OutputCheck outputs;
  outputs.file(json, {"the results of an evaluation", is_results_json});
  outputs.file(html, {"the report of an evaluation", is_report_html});

  for (std::size_t m = 0; m < models.size(); ++m) {
    Result& result = results.models.emplace_back();
    result.model = name_of(options.models[m]);
    result.training = models[m].training();
    result.scored_cases.resize(results.cases.size());
    ProgressCounter counter(progress, result.model, results.cases.size());
    parallel_for(results.cases.size(), [&](std::size_t i) {
      const EvaluationCase& test_case = results.cases[i];
      result.scored_cases[i] =
          score(test_case, generated({models[m], library}, test_case), options.task, reader);
      counter.add(1);
    });
    summarise(results.cases, result);
    write_means(result, log);
  }
  write_file(json, to_json(results));
  write_file(html, to_html(results));
  log << "Wrote " << json.string() << " and " << html.string() << std::endl;
}

}  // namespace fewfont
