#include "training/evaluation/evaluate.h"

#include <iomanip>

#include "core/font/pack.h"
#include "core/tracing/trace.h"
#include "platform/folders.h"
#include "platform/threads.h"
#include "synthesis/network/model_file.h"
#include "training/evaluation/results.h"
#include "training/image_to_image/model.h"

namespace fewfont {
namespace {

constexpr std::size_t kAtOnce = 24;

/// Traced and no more: a glyph that the network leaves blank stays blank.
std::vector<Outline> translated(const ImageToImageModel& image_to_image,
                                std::span<const Face> library, const EvaluationCase& test_case) {
  const Face& content = face_named(library, image_to_image.content_font());
  const auto known = [&](char32_t c) { return content.has(c); };
  if (!std::ranges::all_of(test_case.targets, known) ||
      !std::ranges::all_of(test_case.samples, known, &Glyph::character)) {
    throw Error(image_to_image.content_font() + " lacks some of the characters of " +
                test_case.face->info().name);
  }
  const FittedFace fitted(content, test_case.samples, 0);
  std::vector<Outline> outlines;
  for (std::size_t first = 0; first < test_case.targets.size(); first += kAtOnce) {
    for (const auto& [field, to_pixels] :
         image_to_image.draw(fitted, test_case.samples, test_case.targets.substr(first, kAtOnce))) {
      outlines.push_back(transformed(trace(field), to_pixels.inverse()));
    }
  }
  return outlines;
}

std::vector<Outline> in_order(std::vector<Glyph> glyphs) {
  std::ranges::sort(glyphs, {}, &Glyph::character);
  std::vector<Outline> outlines;
  for (Glyph& glyph : glyphs) outlines.push_back(std::move(glyph.outline));
  return outlines;
}

struct LoadedModel {
  std::string training;
  std::function<std::vector<Outline>(const EvaluationCase&)> scored;
};

LoadedModel load_model(const Path& file, const DrawingLoader& load, std::span<const Face> library) {
  TensorFile contents = read_model_file(file);
  LoadedModel loaded{contents.metadata["training"], {}};
  if (is_image_to_image(contents, file)) {
    loaded.scored = [library, image_to_image = ImageToImageModel(contents, file)](
                        const EvaluationCase& test_case) {
      return translated(image_to_image, library, test_case);
    };
  } else {
    if (!load) throw Error(file, "needs `fewfont evaluate`");
    loaded.scored = [library, draw = load(file)](const EvaluationCase& test_case) {
      return in_order(draw(library, test_case.samples, test_case.targets));
    };
  }
  return loaded;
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

void evaluate(const EvaluateOptions& options, const DrawingLoader& load, const Progress& progress,
              std::ostream& log) {
  const std::vector<Face> dataset = read_pack(options.data);
  const std::vector<Face> library = read_pack(options.library);
  const GlyphClassifier reader(options.reader);
  std::vector<LoadedModel> models;
  for (const Path& file : options.models) models.push_back(load_model(file, load, library));
  Results results{options.task, evaluation_cases(dataset, options.task), {}};
  make_folder(options.output);
  const Path json = options.output / "results.json";
  const Path html = options.output / "report.html";
  for (const Path& output : {json, html}) {
    check_output(output, options.models);
    check_output(output, std::array{options.data, options.library, options.reader});
  }

  for (std::size_t m = 0; m < models.size(); ++m) {
    Result& result = results.models.emplace_back();
    result.model = name_of(options.models[m]);
    result.training = models[m].training;
    result.scored_cases.resize(results.cases.size());
    ProgressCounter counter(progress, result.model, results.cases.size());
    parallel_for(results.cases.size(), [&](std::size_t i) {
      const EvaluationCase& test_case = results.cases[i];
      result.scored_cases[i] = score(test_case, models[m].scored(test_case), options.task, reader);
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
