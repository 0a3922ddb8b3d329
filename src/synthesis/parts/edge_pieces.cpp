#include "synthesis/parts/edge_pieces.h"

namespace fewfont {

std::vector<EdgeRing> edge_rings(const Outline& outline, float step) {
  std::vector<EdgeRing> rings;
  for (const Contour& contour : outline) {
    EdgeRing ring;
    Point pen;
    const auto add = [&](Point control, Point end, bool is_line) {
      const int count =
          static_cast<int>(std::ceil((length(control - pen) + length(end - control)) / step));
      for (int i = 0; i < count; ++i) {
        ring.push_back({pen, control, end, is_line, static_cast<float>(i) / count,
                        static_cast<float>(i + 1) / count});
      }
      pen = end;
    };
    walk(
        contour, [&](Point start) { pen = start; },
        [&](Point end) { add(lerp(pen, end, 0.5F), end, true); },
        [&](Point control, Point end) { add(control, end, false); });
    if (!ring.empty()) rings.push_back(std::move(ring));
  }
  return rings;
}

void append_pieces(const EdgeRing& ring, int first, int count, Contour& contour) {
  const auto piece_at = [&](int i) -> const EdgePiece& { return ring[(first + i) % ring.size()]; };
  contour.push_back({piece_at(0).first()});
  float from = piece_at(0).from;
  for (int i = 0; i < count; ++i) {
    const EdgePiece& piece = piece_at(i);
    if (piece.to < 1 && i + 1 < count) continue;
    if (!piece.is_line) {
      const Point control = piece.blossom(from, piece.to);
      // TrueType leaves out the node midway between two controls.
      if (const std::size_t size = contour.size();
          size > 2 && !contour[size - 2].on_curve &&
          length(lerp(contour[size - 2].at, control, 0.5F) - contour.back().at) < 0.01F)
        contour.pop_back();
      contour.push_back({control, false});
    }
    contour.push_back({piece.to < 1 ? piece.last() : piece.end});
    from = 0;
  }
}

}  // namespace fewfont
