#include "synthesis/drawing/reconnection.h"

#include <array>

#include "core/geometry/centre_lines.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

// In pixels.
constexpr float kLineRadius = 0.8F;
constexpr float kLineStep = 0.6F;
constexpr std::array kWidenings = {1.0F, 1.8F, 2.8F};

int faults_of(const Field& field, Topology wanted) {
  const Topology found = topology_of(field);
  return std::abs(found.pieces - wanted.pieces) + std::abs(found.holes - wanted.holes);
}

/// Those centre lines of the widened ink that leave the ink itself.
std::vector<CentreLine> lines_over_gaps(const Field& field, float widening) {
  Field widened = field;
  for (float& value : widened.values) value += widening;
  const Outline outline = trace(widened);
  if (outline.empty()) return {};
  std::vector<CentreLine> lines = centre_lines(outline, kLineStep);
  std::erase_if(lines, [&](const CentreLine& line) {
    return std::ranges::all_of(line, [&](const CentrePoint& point) {
      return value_at(field, point.at) > kLineRadius / 2;
    });
  });
  return lines;
}

Field with_lines(Field field, std::span<const CentreLine> lines) {
  for (const CentreLine& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i)
      add_pen_trail(line[i - 1].at, kLineRadius, line[i].at, kLineRadius, field);
  }
  return field;
}

}  // namespace

Field reconnected(Field field, Topology wanted, float widest) {
  for (const float widening : kWidenings) {
    if (2 * widening > widest) break;
    const Topology found = topology_of(field);
    if (found.pieces <= wanted.pieces && found.holes >= wanted.holes) break;
    // One gap may take several lines, so all are drawn, and those that do not help are taken out.
    std::vector<CentreLine> lines = lines_over_gaps(field, widening);
    int faults = faults_of(with_lines(field, lines), wanted);
    for (std::size_t i = lines.size(); i-- > 0;) {
      std::swap(lines[i], lines.back());
      const int without =
          faults_of(with_lines(field, std::span(lines).first(lines.size() - 1)), wanted);
      if (without > faults) continue;
      faults = without;
      lines.pop_back();
    }
    if (faults < faults_of(field, wanted)) field = with_lines(std::move(field), lines);
  }
  return field;
}

}  // namespace fewfont
