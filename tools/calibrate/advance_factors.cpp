#include <format>
#include <numeric>

#include "commands.h"
#include "finishing/spacing/usual_advances.h"
#include "specimen.h"
#include "training/data/alphabets.h"

namespace fewfont {
namespace {

using Row = std::array<double, kAlphanumerics.size()>;

double dot(const Row& a, const Row& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add(Row& sum, const Row& row, double share) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += share * row[i];
}

/// Finds the rows' principal direction by power iteration, and takes it out of them. Its length is
/// their deviation along it.
Row take_principal(std::vector<Row>& rows) {
  Row direction = rows.front();
  double variance = 0;
  for (int round = 0; round < 200; ++round) {
    Row next{};
    for (const Row& row : rows) add(next, row, dot(row, direction) / rows.size());
    variance = std::sqrt(dot(next, next));
    direction = {};
    add(direction, next, 1 / variance);
  }
  for (Row& row : rows) add(row, direction, -dot(row, direction));
  for (double& part : direction) part *= std::sqrt(variance);
  return direction;
}

}  // namespace

std::string fit_advances(const Path& list) {
  constexpr double kLeastVariance = 5e-4;
  std::vector<Row> rows;
  for (const Specimen& font : read_specimens(list, false)) {
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto glyph = std::ranges::find(font.glyphs, kAlphanumerics[i], &Glyph::character);
      row[i] = std::log(std::max(glyph->advance, font.units_per_em / 20));
    }
    const double size = std::accumulate(row.begin(), row.end(), 0.0) / row.size();
    for (double& value : row) value -= size;
  }
  Row mean{};
  for (const Row& row : rows) add(mean, row, 1.0 / rows.size());
  for (Row& row : rows) add(row, mean, -1);
  std::array<Row, kAdvanceFactors> factors;
  for (Row& factor : factors) factor = take_principal(rows);
  std::string text = "// Written by fewfont-calibrate.\n";
  for (std::size_t i = 0; i < mean.size(); ++i) {
    double variance = kLeastVariance;
    for (const Row& row : rows) variance += row[i] * row[i] / rows.size();
    text += std::format("{{'{}',{:.3f},{:.4f},{{", static_cast<char>(kAlphanumerics[i]), mean[i],
                        variance);
    for (const Row& factor : factors) text += std::format("{:.3f},", factor[i]);
    text += "}},\n";
  }
  return text;
}

}  // namespace fewfont
