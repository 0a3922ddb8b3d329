#include "core/base/regression.h"

#include <numeric>

namespace fewfont {

Regression::Regression(std::size_t features)
    : equations_(features + 1, std::vector<double>(features + 2)) {}

void Regression::add(std::span<const float> features, float value, float weight) {
  const auto term = [&](std::size_t i) { return i == 0 ? 1.0 : features[i - 1]; };
  for (std::size_t row = 0; row < equations_.size(); ++row) {
    for (std::size_t i = 0; i < equations_.size(); ++i)
      equations_[row][i] += weight * term(row) * term(i);
    equations_[row].back() += weight * term(row) * value;
  }
}

std::vector<double> Regression::solve(double ridge) const {
  auto rows = equations_;
  for (std::size_t i = 1; i < rows.size(); ++i) rows[i][i] += ridge * rows[0][0];
  // The matrix is positive definite, so Gauss-Jordan elimination needs no pivoting.
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (row == pivot) continue;
      const double factor = rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t i = pivot; i <= rows.size(); ++i) rows[row][i] -= factor * rows[pivot][i];
    }
  }
  std::vector<double> solution(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) solution[i] = rows[i].back() / rows[i][i];
  return solution;
}

float Regression::predict(std::span<const double> solution, std::span<const float> features) {
  return static_cast<float>(
      std::inner_product(features.begin(), features.end(), solution.begin() + 1, solution[0]));
}

}  // namespace fewfont
