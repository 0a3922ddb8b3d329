#include "evaluation/evaluate.h"

#include <iomanip>

#include "base/folders.h"
#include "base/parallel.h"
#include "dataset/pack.h"
#include "evaluation/results.h"
#include "model/translator.h"
#include "model_files/model_file.h"
#include "tracing/trace.h"

namespace fewfont {
namespace {

constexpr std::size_t kAtOnce = 24;

/// Traced and no more: a glyph that the network leaves blank stays blank.
std::vector<Outline> translated(const Translator& translator, std::span<const Face> library,
                                const Exam& exam) {
  const Face& content = face_named(library, translator.content_font());
  const auto known = [&](char32_t c) { return content.has(c); };
  if (!std::ranges::all_of(exam.targets, known) ||
      !std::ranges::all_of(exam.samples, known, &Glyph::character)) {
    throw Error(translator.content_font() + " lacks some of the characters of " +
                exam.face->info().name);
  }
  const FittedFace fitted(content, exam.samples, 0);
  std::vector<Outline> outlines;
  for (std::size_t first = 0; first < exam.targets.size(); first += kAtOnce) {
    for (const auto& [field, to_pixels] :
         translator.draw(fitted, exam.samples, exam.targets.substr(first, kAtOnce))) {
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

struct Examinee {
  std::string training;
  std::function<std::vector<Outline>(const Exam&)> answer;
};

Examinee examinee_in(const Path& file, const DrawingLoader& load, std::span<const Face> library) {
  TensorFile contents = read_model_file(file);
  Examinee examinee{contents.metadata["training"], {}};
  if (is_picture_network(contents, file)) {
    examinee.answer = [library, translator = Translator(contents, file)](const Exam& exam) {
      return translated(translator, library, exam);
    };
  } else {
    if (!load) throw Error(file, "needs `fewfont evaluate`");
    examinee.answer = [library, draw = load(file)](const Exam& exam) {
      return in_order(draw(library, exam.samples, exam.targets));
    };
  }
  return examinee;
}

void summarise(std::span<const Exam> exams, Result& result) {
  std::map<char32_t, std::vector<Marks>> by_glyph;
  std::map<std::string, std::vector<Marks>> groups = {{"thin", {}}, {"others", {}}};
  for (std::size_t i = 0; i < exams.size(); ++i) {
    const std::vector<Marks>& marks = result.answers[i].marks;
    result.by_style.push_back(mean_of(marks));
    for (const char* group : {"all", exams[i].thin ? "thin" : "others"})
      groups[group].push_back(result.by_style.back());
    for (std::size_t k = 0; k < marks.size(); ++k)
      by_glyph[exams[i].targets[k]].push_back(marks[k]);
  }
  for (const auto& [group, marks] : groups) result.means[group] = mean_of(marks);
  for (const auto& [character, marks] : by_glyph) result.by_glyph[character] = mean_of(marks);
  result.consistency = consistency_of(exams, result.answers);
}

/// Every run's model has the same file name, so its folder names it.
std::string name_of(const Path& model) {
  return (model.stem() == "model" ? absolute(model).parent_path().filename() : model.stem())
      .string();
}

void write_means(const Result& result, std::ostream& log) {
  log << result.model << std::fixed << std::setprecision(4);
  for (std::size_t i = 0; i < kMeasureNames.size(); ++i) {
    if (const float mean = result.means.at("all")[i]; !std::isnan(mean))
      log << "  " << kMeasureNames[i] << ' ' << mean;
  }
  log << "  style_match " << result.consistency.style_match << std::endl;
}

}  // namespace

void evaluate(const EvaluateOptions& options, const DrawingLoader& load, const Progress& progress,
              std::ostream& log) {
  const std::vector<Face> dataset = read_pack(options.data);
  const std::vector<Face> library = read_pack(options.library);
  const Reader reader(options.reader);
  std::vector<Examinee> models;
  for (const Path& file : options.models) models.push_back(examinee_in(file, load, library));
  Results results{options.task, set_exams(dataset, options.task), {}};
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
    result.answers.resize(results.exams.size());
    ProgressCounter counter(progress, result.model, results.exams.size());
    parallel_for(results.exams.size(), [&](std::size_t i) {
      const Exam& exam = results.exams[i];
      result.answers[i] = mark(exam, models[m].answer(exam), options.task, reader);
      counter.add(1);
    });
    summarise(results.exams, result);
    write_means(result, log);
  }
  write_file(json, to_json(results));
  write_file(html, to_html(results));
  log << "Wrote " << json.string() << " and " << html.string() << std::endl;
}

}  // namespace fewfont
