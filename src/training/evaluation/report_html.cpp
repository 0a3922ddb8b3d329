#include <iomanip>
#include <numeric>
#include <sstream>

#include "core/base/markup.h"
#include "core/geometry/svg_path.h"
#include "synthesis/library/rendering.h"
#include "training/evaluation/results.h"

namespace fewfont {
namespace {

constexpr std::size_t kGrids = 12;
constexpr std::size_t kSamplesShown = 8;
constexpr std::size_t kTargetsShown = 22;
constexpr int kCell = 512;  // units of a picture

constexpr std::string_view kHead = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><title>fewfont evaluation</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2em; color: #222 }
table { border-collapse: collapse; margin-bottom: 1.5em }
th, td { padding: .15em .7em; text-align: right; white-space: nowrap; border-bottom: 1px solid #ddd }
th:first-child { text-align: left; font-weight: normal }
.grid td { padding: 0 } svg { width: 44px; display: block }
.sample { background: #ffe9a8 } .misread { fill: #c22 }
</style>
)";

void write_number(std::ostream& page, float value) {
  page << "<td>";
  if (std::isfinite(value)) page << value;
}

void write_means(std::ostream& page, const Results& results, const std::string& group) {
  page << "<table><tr><th>" << group;
  for (const std::string_view name : kMetricNames) page << "<th>" << name;
  for (const Result& result : results.models) {
    page << "\n<tr><th>" << escaped(result.model);
    for (const float value : result.means.at(group)) write_number(page, value);
  }
  page << "</table>\n";
}

void write_consistency(std::ostream& page, const Results& results) {
  page << "<table><tr><th>style<th>similarity<th>dissimilarity<th>style_match<th>training";
  for (const Result& result : results.models) {
    const auto [similarity, dissimilarity, match] = result.consistency;
    page << "\n<tr><th>" << escaped(result.model);
    for (const float value : {similarity, dissimilarity, match}) write_number(page, value);
    page << "<td>" << escaped(result.training);
  }
  page << "</table>\n";
}

/// A row for each label, which is markup, with the paper's three measures for each model.
void write_breakdown(std::ostream& page, const Results& results,
                     std::span<const std::string> labels,
                     const std::function<Metrics(const Result&, std::size_t)>& metrics_of) {
  page << "<table><tr><th>";
  for (const Result& result : results.models) page << "<th colspan=3>" << escaped(result.model);
  page << "<tr><th>";
  for (std::size_t i = 0; i < results.models.size(); ++i) page << "<th>ssim<th>mse<th>psnr";
  for (std::size_t row = 0; row < labels.size(); ++row) {
    page << "\n<tr><th>" << labels[row];
    for (const Result& result : results.models) {
      for (const Metric metric : {kSsim, kMse, kPsnr})
        write_number(page, metrics_of(result, row)[metric]);
    }
  }
  page << "</table>\n";
}

void write_cell(std::ostream& page, const Face& face, char32_t character, const Outline& outline,
                std::string_view kind) {
  const Outline placed = transformed(outline, own_frame(face, character, kCell));
  page << "<td class='" << kind << "'><svg viewBox='"
       << std::lround(bounds(placed).centre().x) - kCell / 2 << ' ' << -kCell << ' ' << kCell << ' '
       << kCell << "'><path d='" << svg_path(placed) << "'/></svg>";
}

std::string label_of(const EvaluationCase& test_case) {
  return escaped(test_case.face->info().name) + (test_case.thin ? " (thin)" : "");
}

void write_grid(std::ostream& page, const Results& results, std::size_t index) {
  const EvaluationCase& test_case = results.cases[index];
  const std::size_t samples = std::min(test_case.samples.size(), kSamplesShown);
  const std::size_t targets = std::min(test_case.targets.size(), kTargetsShown);
  const auto target = [&](std::size_t column) {
    return column * test_case.targets.size() / targets;
  };
  page << "<table class=grid><tr><th><b>" << label_of(test_case) << "</b>";
  for (const Glyph& sample : std::span(test_case.samples).first(samples)) {
    write_cell(page, *test_case.face, sample.character, sample.outline, "sample");
  }
  for (std::size_t column = 0; column < targets; ++column) {
    const char32_t c = test_case.targets[target(column)];
    write_cell(page, *test_case.face, c, test_case.face->glyph(c).outline, "");
  }
  for (const Result& result : results.models) {
    page << "\n<tr><th>" << escaped(result.model) << "<td colspan=" << samples << '>';
    const ScoredGlyphs& scored = result.scored_cases[index];
    for (std::size_t column = 0; column < targets; ++column) {
      const std::size_t i = target(column);
      write_cell(page, *test_case.face, test_case.targets[i], scored.outlines[i],
                 scored.metrics[i][kLegible] == 0 ? "misread" : "");
    }
  }
  page << "</table>\n";
}

}  // namespace

bool is_report_html(const ByteSource& file) {
  return file.head(256).contains("<title>fewfont evaluation</title>");
}

std::string to_html(const Results& results) {
  const std::size_t fonts = results.cases.size();
  std::ostringstream page;
  page << std::fixed << std::setprecision(4) << kHead << "<h1>" << results.task.name << ", "
       << fonts << " fonts</h1>\n";
  for (const char* group : {"all", "thin", "others"}) write_means(page, results, group);
  write_consistency(page, results);

  page << "<h2>From the first model's best style to its worst</h2>\n"
          "<p>The true font is on top, its samples on yellow. The classifier misreads the red "
          "glyphs.\n";
  std::vector<std::size_t> order(fonts);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return results.models.front().by_style[i][kIou]; });
  const std::size_t grids = std::min(fonts, kGrids);
  for (std::size_t i = 0; i < grids; ++i) {
    write_grid(page, results, order[i * (fonts - 1) / std::max<std::size_t>(grids - 1, 1)]);
  }

  std::vector<std::string> labels;
  std::ranges::transform(results.cases, std::back_inserter(labels), label_of);
  page << "<h2>By style</h2>\n";
  write_breakdown(page, results, labels,
                  [](const Result& result, std::size_t i) { return result.by_style[i]; });

  labels.clear();
  std::u32string characters;
  for (const auto& [c, metrics] : results.models.front().by_glyph) {
    characters += c;
    labels.push_back("&#" + std::to_string(c) + ';');
  }
  page << "<h2>By glyph</h2>\n";
  write_breakdown(page, results, labels, [&](const Result& result, std::size_t i) {
    return result.by_glyph.at(characters[i]);
  });
  return page.str();
}

}  // namespace fewfont
