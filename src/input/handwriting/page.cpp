#include "input/handwriting/page.h"

#include <numbers>
#include <span>

#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "input/images/quad.h"

namespace fewfont {
namespace {

constexpr int kCoarseSide = 750;      // pixels; enough to see light, edges and rows
constexpr int kWidestStroke = 18;     // as one over its share of the picture's longest side
constexpr float kEdgeStep = 0.07F;    // in lightness, relative, over four coarse pixels
constexpr float kFocalLength = 0.8F;  // a phone's, over the picture's longest side
constexpr int kPenRadius = 3;         // coarse pixels
constexpr float kEdgeWidth = 3;       // coarse pixels

int longest_side(const Field& field) {
  return std::max(field.width, field.height);
}

int coarse_step(const Field& field) {
  return (longest_side(field) + kCoarseSide - 1) / kCoarseSide;
}

/// Thin strokes skew the differences from the local mean; the edge of a sheet does not.
bool is_light_on_dark(const Field& lightness) {
  if (quantile(lightness.values, 0.9F) > 0.5F) return false;
  const Field mean = blurred(lightness, 3);
  double skew = 0;
  double spread = 0;
  for (std::size_t i = 0; i < mean.values.size(); ++i) {
    const double cube = std::pow(lightness.values[i] - mean.values[i], 3);
    skew += cube;
    spread += std::abs(cube);
  }
  return skew > 0.4 * spread;
}

Field edges_of(const Field& paper) {
  Field edges(paper.width, paper.height, 0);
  for (int y = 0; y < paper.height; ++y) {
    for (int x = 0; x < paper.width; ++x) {
      const Point slope = {
          paper.at(std::min(x + 2, paper.width - 1), y) - paper.at(std::max(x - 2, 0), y),
          paper.at(x, std::min(y + 2, paper.height - 1)) - paper.at(x, std::max(y - 2, 0))};
      edges.at(x, y) = length(slope) / (paper.at(x, y) + 0.02F);
    }
  }
  return edges;
}

/// Replaces the paper by the lighter `around` wherever it is so much darker, with a sharp edge,
/// that it must be a thick stroke.
void lift_strokes(Field& paper, const Field& around, float least_depth) {
  constexpr float kSharpEdge = 0.3F;
  Field depth = paper;
  for (std::size_t i = 0; i < paper.values.size(); ++i)
    depth.values[i] = 1 - paper.values[i] / (around.values[i] + 1e-3F);
  const Field edges = edges_of(paper);
  for (const Blob& blob : blobs_above(dilated(std::move(depth), kPenRadius), least_depth)) {
    bool is_sharp = false;
    blob.for_each_pixel([&](int x, int y) { is_sharp |= edges.at(x, y) > kSharpEdge; });
    if (is_sharp) blob.for_each_pixel([&](int x, int y) { paper.at(x, y) = around.at(x, y); });
  }
}

/// The lightness without ink. The wider a dark patch, the darker it must be to count as ink and not
/// as a shadow.
Field paper_under(const Field& surface) {
  const int radius = 1 + longest_side(surface) / (2 * kWidestStroke);
  Field paper = closed(surface, radius / 3);
  const Field wide = closed(paper, radius);
  lift_strokes(paper, wide, 0.25F);
  lift_strokes(paper, closed(wide, 4 * radius), 0.75F);
  return paper;
}

/// A stretch of the picture without a sharp edge in it: the sheet, a shadow on it, or the table.
struct Region {
  Polygon hull;
  float area = 0;
  float lightness = 0;
  float roughness = 0;    // the mean darkness of its grain
  float prominence = 0;   // large, light and central
  float frame_share = 0;  // of the picture's border
};

std::vector<Region> regions_of(const Page& page) {
  const Field& paper = page.surface;
  std::vector<Region> regions;
  for (const Blob& blob : blobs_below(edges_of(paper), kEdgeStep)) {
    if (blob.area < 0.01F * paper.values.size()) continue;
    Region& region = regions.emplace_back(blob.hull(), blob.area);
    blob.for_each_pixel([&](int x, int y) {
      const Point off_centre = {(x + 0.5F) / paper.width - 0.5F, (y + 0.5F) / paper.height - 0.5F};
      const float darkness = page.darkness.at(x * page.step, y * page.step);
      region.lightness += paper.at(x, y) / blob.area;
      region.roughness += std::min(darkness, 0.1F) / blob.area;
      region.prominence += std::pow(paper.at(x, y) * (0.5F - dot(off_centre, off_centre)), 2.0F);
      if (x == 0 || y == 0 || x == paper.width - 1 || y == paper.height - 1)
        region.frame_share += 0.5F / (paper.width + paper.height);
    });
  }
  return regions;
}

/// The most prominent region, unless that is a table with something lighter lying on it.
const Region& main_region(const std::vector<Region>& regions, float picture_area) {
  const Region& first = *std::ranges::max_element(regions, {}, &Region::prominence);
  const Region* main = &first;
  for (const Region& region : regions) {
    if (first.frame_share > 0.1F && region.frame_share < 0.05F &&
        region.area > 0.06F * picture_area && region.lightness > 1.03F * main->lightness) {
      main = &region;
    }
  }
  return *main;
}

Polygon hull_of(const Region& main, std::span<const Region* const> others, unsigned chosen) {
  std::vector<Point> points = main.hull;
  for (std::size_t i = 0; i < others.size(); ++i) {
    if ((chosen >> i & 1U) != 0)
      points.insert(points.end(), others[i]->hull.begin(), others[i]->hull.end());
  }
  return convex_hull(std::move(points));
}

/// The outline of the paper in coarse pixels, shadows on it included. Empty if none stands out.
Polygon outline_of_sheet(const Page& page) {
  constexpr std::size_t kMostShadows = 5;
  std::vector<Region> regions = regions_of(page);
  if (regions.empty()) return {};
  std::ranges::sort(regions, std::greater(), &Region::area);
  const Region& main = main_region(regions, page.surface.values.size());
  // Where the sheet lies within the picture, what reaches the border is the table.
  const bool is_inside = main.frame_share < 0.2F;
  std::vector<const Region*> shadows;
  for (const Region& region : regions) {
    if (&region != &main && shadows.size() < kMostShadows &&
        !(is_inside && region.frame_share > 0.04F) && region.lightness > 0.3F * main.lightness &&
        region.roughness < 2.5F * main.roughness + 0.01F) {
      shadows.push_back(&region);
    }
  }
  // A shadow on the table is no part of it either: the true parts make up a four-sided whole.
  Polygon largest;
  for (unsigned chosen = 0; is_inside && chosen < 1U << shadows.size(); ++chosen) {
    Polygon hull = hull_of(main, shadows, chosen);
    float filled = main.area;
    for (std::size_t i = 0; i < shadows.size(); ++i)
      filled += (chosen >> i & 1U) * shadows[i]->area;
    if (filled > 0.8F * std::abs(area(hull)) && enclosing_quad(hull, 0.95F) &&
        (largest.empty() || std::abs(area(hull)) > std::abs(area(largest)))) {
      largest = std::move(hull);
    }
  }
  return largest.empty() ? hull_of(main, shadows, ~0U) : largest;
}

bool is_on_frame(Point at, const Field& field) {
  return std::min({at.x, at.y, field.width - at.x, field.height - at.y}) < kEdgeWidth;
}

Field seen_from_above(const Page& page, Quad quad) {
  for (Point& corner : quad) corner = corner * static_cast<float>(page.step);
  const Field& darkness = page.darkness;
  const Perspective sheet(quad);
  const float aspect = sheet.aspect({darkness.width / 2.0F, darkness.height / 2.0F},
                                    kFocalLength * longest_side(darkness));
  const float height = std::sqrt(area(quad) / aspect);
  constexpr float kTrim = 0.013F;
  return straightened(darkness, sheet(Box{kTrim, kTrim, 1 - kTrim, 1 - kTrim}),
                      static_cast<int>(height * aspect), static_cast<int>(height));
}

Field cleared_outside(const Page& page, const Polygon& sheet) {
  const Point middle = {page.surface.width / 2.0F, page.surface.height / 2.0F};
  Contour contour;
  for (const Point at : sheet) {
    // Where the picture cuts the sheet off, there is no edge to keep away from.
    contour.push_back({is_on_frame(at, page.surface) ? lerp(middle, at, 1.05F) : at});
  }
  const Field inside =
      distance_field({contour}, page.surface.width, page.surface.height, kEdgeWidth);
  Field darkness = page.darkness;
  for (int y = 0; y < darkness.height; ++y) {
    for (int x = 0; x < darkness.width; ++x) {
      if (inside.at(x / page.step, y / page.step) < kEdgeWidth - 1) darkness.at(x, y) = 0;
    }
  }
  return darkness;
}

/// How much the points crowd into lines that run along `direction`.
float crowding(const std::vector<Point>& points, Point direction) {
  std::vector<float> counts(3 * kCoarseSide);
  for (const Point point : points) {
    const float place = cross(direction, point) + 1.5F * kCoarseSide;
    const auto line = static_cast<std::size_t>(place);
    counts[line] += 1 - (place - line);
    counts[line + 1] += place - line;
  }
  // Lines three pixels wide favour no direction of the pixels' own grid.
  float sum = 0;
  for (std::size_t i = 2; i < counts.size(); ++i)
    sum += std::pow(counts[i - 2] + counts[i - 1] + counts[i], 2.0F);
  return sum;
}

Point direction_of_rows(const Field& darkness) {
  const int step = coarse_step(darkness);
  const Field coarse = averaged(darkness, step, step);
  std::vector<Point> points;
  for (int y = 0; y < coarse.height; ++y) {
    for (int x = 0; x < coarse.width; ++x) {
      if (coarse.at(x, y) > 0.08F) points.push_back({x + 0.5F, y + 0.5F});
    }
  }
  const std::size_t skip = 1 + points.size() / 40000;
  std::erase_if(points, [&, i = 0U](Point) mutable { return i++ % skip != 0; });
  const auto score = [&](Point along) {
    return std::max(crowding(points, along), crowding(points, {-along.y, along.x}));
  };
  // A few letters lean this way or that by chance, so a turn must be clearly better than none.
  Point best = {1, 0};
  float best_score = 1.12F * score(best);
  for (int half_degrees = -90; half_degrees < 90; ++half_degrees) {
    const float angle = half_degrees * std::numbers::pi_v<float> / 360;
    const Point along = {std::cos(angle), std::sin(angle)};
    if (const float found = score(along); found > best_score) {
      best_score = found;
      best = along;
    }
  }
  return best;
}

}  // namespace

Page without_lighting(Field lightness) {
  const int step = coarse_step(lightness);
  Field coarse = averaged(lightness, step, step);
  if (is_light_on_dark(coarse)) {
    for (Field* field : {&lightness, &coarse}) {
      for (float& value : field->values) value = 1 - value;
    }
  }
  Field surface = closed(blurred(coarse, 1), kPenRadius);
  const Field paper = paper_under(surface);
  // Filling the valleys lifts the paper to the peaks of its grain.
  for (std::size_t i = 0; i < coarse.values.size(); ++i)
    coarse.values[i] /= paper.values[i] + 1e-3F;
  const float level = std::max(0.9F, quantile(std::move(coarse.values), 0.6F));
  for (int y = 0; y < lightness.height; ++y) {
    for (int x = 0; x < lightness.width; ++x) {
      const float blank = level * value_at(paper, Point{x + 0.5F, y + 0.5F} * (1.0F / step));
      lightness.at(x, y) = std::max(0.0F, (blank - lightness.at(x, y)) / std::max(blank, 0.1F));
    }
  }
  return {std::move(lightness), std::move(surface), step};
}

Field sheet_of(const Page& page) {
  const Polygon sheet = outline_of_sheet(page);
  if (sheet.empty()) return page.darkness;
  const std::optional<Quad> quad = enclosing_quad(sheet, 0.95F);
  bool has_four_sides = quad && area(*quad) < 1.2F * page.surface.values.size();
  for (int i = 0; has_four_sides && i < 4; ++i)
    has_four_sides = !is_on_frame(lerp((*quad)[i], (*quad)[(i + 1) % 4], 0.5F), page.surface);
  return has_four_sides ? seen_from_above(page, *quad) : cleared_outside(page, sheet);
}

bool is_blank(const Page& page) {
  const Field& darkness = page.darkness;
  std::size_t inked = 0;
  // A scanner leaves shadows along the sides.
  for (int y = darkness.height / 20; y < darkness.height * 19 / 20; ++y) {
    for (int x = darkness.width / 20; x < darkness.width * 19 / 20; ++x)
      inked += darkness.at(x, y) > 0.25F;
  }
  return inked <= darkness.values.size() / 30000;
}

Field levelled(Field darkness) {
  const Point along = direction_of_rows(darkness);
  if (along.y == 0) return darkness;
  // Blank outermost pixels keep the turned picture's new corners blank.
  for (int x = 0; x < darkness.width; ++x)
    darkness.at(x, 0) = darkness.at(x, darkness.height - 1) = 0;
  for (int y = 0; y < darkness.height; ++y)
    darkness.at(0, y) = darkness.at(darkness.width - 1, y) = 0;
  const Point size = {static_cast<float>(darkness.width), static_cast<float>(darkness.height)};
  const float width = size.x * along.x + size.y * std::abs(along.y);
  const float height = size.y * along.x + size.x * std::abs(along.y);
  const Point right = along * width;
  const Point up = Point{-along.y, along.x} * height;
  const Point origin = (size - right - up) * 0.5F;
  return straightened(darkness, {origin, origin + right, origin + right + up, origin + up},
                      static_cast<int>(width), static_cast<int>(height));
}

}  // namespace fewfont
