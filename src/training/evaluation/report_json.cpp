#include <nlohmann/json.hpp>

#include "core/text/unicode.h"
#include "training/evaluation/results.h"

namespace fewfont {
namespace {

using Json = nlohmann::ordered_json;

/// To six decimals. What is not a number is written as null.
double rounded(float value) {
  return std::round(value * 1e6) / 1e6;
}

Json object_of(const Metrics& metrics) {
  Json members;
  for (std::size_t i = 0; i < metrics.size(); ++i) members[kMetricNames[i]] = rounded(metrics[i]);
  return members;
}

Json object_of(const EvaluationCase& test_case, const ScoredGlyphs& scored, const Metrics& mean) {
  std::vector<double> psnr;
  for (const Metrics& metrics : scored.metrics) psnr.push_back(rounded(metrics[kPsnr]));
  return {{"font", test_case.face->info().name},
          {"thin", test_case.thin},
          {"samples", to_utf8(characters_of(test_case.samples))},
          {"targets", to_utf8(test_case.targets)},
          {"mean", object_of(mean)},
          {"psnr", psnr}};
}

Json object_of(std::span<const EvaluationCase> cases, const Result& result) {
  Json model = {{"model", result.model}, {"training", result.training}};
  for (const auto& [group, metrics] : result.means) model[group] = object_of(metrics);
  model["similarity"] = rounded(result.consistency.similarity);
  model["dissimilarity"] = rounded(result.consistency.dissimilarity);
  model["style_match"] = rounded(result.consistency.style_match);
  for (std::size_t i = 0; i < cases.size(); ++i)
    model["by_style"].push_back(object_of(cases[i], result.scored_cases[i], result.by_style[i]));
  for (const auto& [c, metrics] : result.by_glyph)
    model["by_glyph"][to_utf8({&c, 1})] = object_of(metrics);
  return model;
}

}  // namespace

bool is_results_json(const ByteSource& file) {
  return file.head(256).contains("\"thin_fonts\"");
}

std::string to_json(const Results& results) {
  Json all = {{"version", 1},
              {"task", results.task.name},
              {"fonts", results.cases.size()},
              {"thin_fonts", std::ranges::count_if(results.cases, &EvaluationCase::thin)}};
  for (const Result& result : results.models)
    all["models"].push_back(object_of(results.cases, result));
  return all.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace fewfont
