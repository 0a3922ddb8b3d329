#include "synthesis/grafting/narrows.h"

namespace fewfont {
namespace {

constexpr float kWidest = 3;  // pixels
/// Stations fewer than this apart along a contour are the two sides of one tip or notch.
constexpr int kLeastApart = 10;
/// The cosine between tangents that face each other.
constexpr float kFacing = -0.5F;

struct Entry {
  Point at, tangent;
  Narrow::Side side;
};

}  // namespace

std::vector<Narrow> narrows_of(std::span<const ContourTrack> contours) {
  std::vector<Entry> entries;
  for (int contour = 0; contour < std::ssize(contours); ++contour) {
    for (int i = 0; i < contours[contour].size(); ++i) {
      const ContourTrack::Station& station = contours[contour][i];
      entries.push_back({station.at, station.tangent, {contour, i}});
    }
  }
  // Few edges run along this direction, so few stations are level with each other in it.
  constexpr Point kSweep = {0.28F, 0.96F};
  std::ranges::stable_sort(entries, {}, [&](const Entry& entry) { return dot(entry.at, kSweep); });
  std::vector<Narrow> narrows;
  for (auto a = entries.begin(); a != entries.end(); ++a) {
    for (auto b = a + 1; b != entries.end() && dot(b->at - a->at, kSweep) < kWidest; ++b) {
      const Point way = b->at - a->at;
      if (dot(way, way) > kWidest * kWidest || dot(a->tangent, b->tangent) > kFacing) continue;
      const Point along = unit(a->tangent - b->tangent);
      const int apart = std::abs(a->side.station - b->side.station);
      const bool is_tip = a->side.contour == b->side.contour &&
                          std::min(apart, contours[a->side.contour].size() - apart) < kLeastApart;
      if (is_tip || std::abs(dot(way, along)) > 1) continue;
      const Point across = way - along * dot(way, along);
      narrows.push_back({{a->side, b->side}, unit(across), length(across)});
    }
  }
  return narrows;
}

}  // namespace fewfont
