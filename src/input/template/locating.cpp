#include "input/template/locating.h"

#include <bit>

#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "input/template/code.h"
#include "input/template/layout.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostMarkers = 8;
constexpr int kBlockColumns = 12;
constexpr float kSpread = 0.3F * sheet::kModule;

/// How far the two are from a marker's ring and square; nothing if they are something else.
std::optional<float> marker_error(const Blob& ring, const Blob& square) {
  const float side = std::sqrt(square.area);
  if (length(ring.centre - square.centre) > 0.25F * side || ring.area < 1.3F * square.area ||
      ring.area > 5 * square.area) {
    return std::nullopt;
  }
  const std::optional<Quad> outer = enclosing_quad(ring.hull(), 0.88F);
  if (!outer || square.area < 0.85F * std::abs(area(square.hull()))) return std::nullopt;
  const float error = std::abs(std::log(area(*outer) / square.area * 9 / 49));
  return error < 0.4F ? std::optional(error) : std::nullopt;
}

/// The darkness of a block's squares about their mean, when they are looked for `shift` away.
std::vector<float> block_at(const Field& darkness, const LocatedSheet& located, int first_column,
                            int first_row, Point shift) {
  std::vector<float> values;
  float mean = 0;
  for (int i = 0; i < kBlockColumns * sheet::kBandRows; ++i) {
    const Point at =
        sheet::module_centre(first_column + i % kBlockColumns, first_row + i / kBlockColumns);
    // Its middle alone would be as sharp anywhere within a square of a clean scan.
    values.push_back(0);
    for (const Point near :
         located.in_picture(Box{at.x + shift.x - kSpread, at.y + shift.y - kSpread,
                                at.x + shift.x + kSpread, at.y + shift.y + kSpread}))
      values.back() += value_at(darkness, near) / 4;
    mean += values.back() / (kBlockColumns * sheet::kBandRows);
  }
  for (float& value : values) value -= mean;
  return values;
}

float margin_darkness(const Field& darkness, const LocatedSheet& located, int first_column,
                      int first_row, Point shift) {
  float sum = 0;
  for (int column = first_column; column < first_column + kBlockColumns; ++column) {
    for (const int rows_up : {-1, sheet::kBandRows}) {
      const Point at = sheet::module_centre(column, first_row) + Point{0, rows_up * sheet::kModule};
      sum += value_at(darkness, located.in_picture(at + shift));
    }
  }
  return sum;
}

/// From both bands or, since glare or a fold may spoil one, from either.
std::optional<std::u32string> decode_bands(const Field& squares) {
  const std::ptrdiff_t band = std::ssize(squares.values) / 2;
  std::optional<std::u32string> characters = decode_characters(squares);
  for (int spoilt = 0; spoilt < 2 && !characters; ++spoilt) {
    Field rest = squares;
    std::fill_n(rest.values.begin() + spoilt * band, band, 0);
    characters = decode_characters(rest);
  }
  return characters;
}

/// Paper bends and lenses distort, so the bands are followed block by block from the markers
/// inward, each time to where the squares are sharpest.
Field code_squares(const Field& darkness, const LocatedSheet& located) {
  constexpr int kBlocks = sheet::kCodeColumns / kBlockColumns;
  Field squares(sheet::kCodeColumns, sheet::kCodeRows, 0);
  for (int half_band = 0; half_band < 4; ++half_band) {
    const int row = half_band / 2 * sheet::kBandRows;
    Point shift;
    for (int step = 0; step < kBlocks / 2; ++step) {
      const int column = kBlockColumns * (half_band % 2 == 0 ? step : kBlocks - 1 - step);
      const Point from = shift;
      float sharpest = 0;
      for (int i = 0; i < 25; ++i) {
        const auto [up, right] = std::div(i, 5);
        const Point tried = from + Point{right - 2.0F, up - 2.0F} * (0.2F * sheet::kModule);
        const std::vector<float> values = block_at(darkness, located, column, row, tried);
        float sharpness = 0;
        for (const float value : values) sharpness += value * value;
        // The squares are as sharp a whole row off, but then the margin is not blank.
        sharpness -= margin_darkness(darkness, located, column, row, tried);
        sharpness -= 0.02F * std::abs(sharpness) * length(tried - from);
        if (i > 0 && sharpness <= sharpest) continue;
        sharpest = sharpness;
        shift = tried;
        for (int k = 0; k < std::ssize(values); ++k)
          squares.at(column + k % kBlockColumns, row + k / kBlockColumns) = values[k];
      }
    }
  }
  return squares;
}

}  // namespace

Point LocatedSheet::in_picture(Point at) const {
  return Perspective(markers)(Point{at.x / sheet::kSize.x, at.y / sheet::kSize.y});
}

Quad LocatedSheet::in_picture(const Box& box) const {
  const auto [width, height] = sheet::kSize;
  return Perspective(markers)(
      Box{box.left / width, box.bottom / height, box.right / width, box.top / height});
}

std::vector<Point> find_markers(const Field& darkness) {
  std::vector<std::pair<float, Point>> found;
  for (const float level : {0.45F, 0.25F, 0.62F}) {
    std::vector<Blob> blobs = blobs_above(darkness, level);
    std::erase_if(blobs, [](const Blob& blob) { return blob.area < 30; });
    std::ranges::sort(blobs, {}, [](const Blob& blob) { return blob.centre.x; });
    for (const Blob& square : blobs) {
      const float side = std::sqrt(square.area);
      const auto is_known = [&](const auto& m) { return length(m.second - square.centre) < side; };
      auto ring = std::ranges::lower_bound(blobs, square.centre.x - side, {},
                                           [](const Blob& blob) { return blob.centre.x; });
      for (; ring != blobs.end() && ring->centre.x < square.centre.x + side; ++ring) {
        const std::optional<float> error = marker_error(*ring, square);
        if (error && std::ranges::none_of(found, is_known))
          found.emplace_back(*error, square.centre);
      }
    }
  }
  std::ranges::sort(found, {}, [](const auto& marker) { return marker.first; });
  found.resize(std::min(found.size(), kMostMarkers));
  std::vector<Point> centres;
  for (const auto& [error, centre] : found) centres.push_back(centre);
  return centres;
}

std::optional<LocatedSheet> locate_sheet(const Field& darkness, const std::vector<Point>& markers) {
  for (unsigned chosen = 0; chosen < 1U << markers.size(); ++chosen) {
    if (std::popcount(chosen) != 4) continue;
    std::vector<Point> corners;
    for (std::size_t i = 0; i < markers.size(); ++i) {
      if ((chosen >> i & 1U) != 0) corners.push_back(markers[i]);
    }
    corners = convex_hull(corners);
    if (corners.size() != 4) continue;
    for (int way = 0; way < 8; ++way) {
      LocatedSheet located{{}, turned({corners[0], corners[1], corners[2], corners[3]}, way)};
      if (way >= 4) std::ranges::reverse(located.markers);
      if (auto characters = decode_bands(code_squares(darkness, located))) {
        located.characters = std::move(*characters);
        return located;
      }
    }
  }
  return std::nullopt;
}

}  // namespace fewfont
