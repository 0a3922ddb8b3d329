#pragma once

#include <span>
#include <vector>

namespace fewfont {

/// Weighted least squares with an intercept. The slopes are shrunk by `ridge`, which is compared
/// with the variance of each feature.
class Regression {
 public:
  explicit Regression(std::size_t features);

  void add(std::span<const float> features, float value, float weight = 1);
  /// The intercept, then the slopes. Needs some weight to have been added.
  std::vector<double> solve(double ridge) const;

  static float predict(std::span<const double> solution, std::span<const float> features);

 private:
  std::vector<std::vector<double>> equations_;  // the normal equations, right side last
};

}  // namespace fewfont
