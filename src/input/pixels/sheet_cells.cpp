#include "input/pixels/sheet_cells.h"

#include <optional>
#include <tuple>

#include "core/pixels/pixel_face.h"

namespace fewfont {
namespace {

constexpr int kSmallestCell = 3;
/// Glyphs that fill their cells touch their neighbours, but far less often than strokes go on
/// within a cell. A grid that fills the sheet may cut this share of what one at random would.
constexpr float kMostCut = 0.3F;
constexpr float kLeastAgreement = 0.7F;
constexpr std::size_t kMostTried = 60;  // divisions of each axis

enum Axis : std::uint8_t { kAcross, kDown };

/// The columns or rows from `first` to `last`, counted from the left or from the top.
PixelBox band(const PixelBox& within, Axis axis, int first, int last) {
  if (axis == kAcross) return {within.left + first, within.bottom, within.left + last, within.top};
  return {within.left, within.top - last, within.right, within.top - first};
}

int length_of(const PixelBox& box, Axis axis) {
  return axis == kAcross ? box.width() : box.height();
}

/// Cells of one size along one axis.
struct Division {
  int start, size;
  int cut;        // contacts of ink across the cells' edges
  bool is_whole;  // the cells fill the picture exactly
  int spread;     // the part of a cell in which any has ink

  auto rank() const { return std::tuple(cut > 0, !is_whole, cut, spread, -start); }
};

std::vector<Division> divisions(const InkCounts& ink, Axis axis) {
  const PixelBox all = ink.box();
  const int length = length_of(all, axis);
  std::vector<int> contacts(length);  // with the line before
  std::vector<bool> is_inked(length);
  float total = 0;
  for (int i = 0; i < length; ++i) {
    is_inked[i] = ink.in(band(all, axis, i, i + 1)) > 0;
    const Axis other = axis == kAcross ? kDown : kAcross;
    const PixelBox line = band(all, axis, i, i + 1);
    const PixelBox before = band(all, axis, i - 1, i);
    for (int j = 0; is_inked[i] && j < length_of(all, other); ++j) {
      if (ink.in(band(line, other, j, j + 1)) > 0 && ink.in(band(before, other, j - 1, j + 2)) > 0)
        ++contacts[i];
    }
    total += contacts[i];
  }
  std::vector<Division> found;
  for (int size = kSmallestCell; size <= std::min(length, Bitmap::kLongestSide); ++size) {
    std::optional<Division> best;
    for (int start = 0; start > -size; --start) {
      Division division{start, size, 0, start == 0 && length % size == 0, 0};
      int first = size;
      int last = 0;
      for (int i = 0; i < length; ++i) {
        const int place = (i - start) % size;
        if (place == 0) division.cut += contacts[i];
        if (!is_inked[i]) continue;
        first = std::min(first, place);
        last = std::max(last, place);
      }
      division.spread = last - first;
      const float most_cut = division.is_whole ? kMostCut * total / size : 0;
      if (division.cut <= most_cut && (!best || division.rank() < best->rank())) best = division;
    }
    if (best) found.push_back(*best);
  }
  std::ranges::stable_sort(found, {}, &Division::rank);
  if (found.size() > kMostTried) found.erase(found.begin() + kMostTried, found.end());
  return found;
}

/// Stops once there are more than `most`.
std::vector<PixelBox> inked_cells(const InkCounts& ink, const Division& columns,
                                  const Division& rows, std::size_t most) {
  const PixelBox all = ink.box();
  std::vector<PixelBox> cells;
  for (int y = rows.start; y < all.height() && cells.size() <= most; y += rows.size) {
    for (int x = columns.start; x < all.width(); x += columns.size) {
      const PixelBox cell = band(band(all, kDown, y, y + rows.size), kAcross, x, x + columns.size);
      if (ink.in(cell) > 0) cells.push_back(cell);
    }
  }
  return cells;
}

/// The share of the letters that stand on one line in their cells; 0 if many cells are too wide for
/// one. Some grid has the right number of cells by chance, and then parts letters or joins them.
float agreement(const InkCounts& ink, std::span<const PixelBox> cells, std::u32string_view text) {
  std::vector<int> bottoms;
  std::size_t too_wide = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (top_of_letter(text[i]) == Top::kOther && !fills_body(text[i])) continue;
    const PixelBox box = ink.tight(cells[i]);
    too_wide += 2 * box.width() > 3 * box.height() + 2 ? 1 : 0;
    if (stands_on_baseline(text[i])) bottoms.push_back(box.bottom - cells[i].bottom);
  }
  if (3 * too_wide > cells.size()) return 0;
  return bottoms.empty()
             ? 1
             : 1.0F * std::ranges::count(bottoms, *most_frequent(bottoms)) / bottoms.size();
}

/// The bands of the box that blank lines part.
std::vector<PixelBox> inked_bands(const InkCounts& ink, const PixelBox& box, Axis axis) {
  std::vector<PixelBox> bands;
  const auto is_inked = [&](int i) {
    return i < length_of(box, axis) && ink.in(band(box, axis, i, i + 1)) > 0;
  };
  for (int i = 0; i < length_of(box, axis); ++i) {
    const int first = i;
    while (is_inked(i)) ++i;
    if (i > first) bands.push_back(band(box, axis, first, i));
  }
  return bands;
}

/// Dots and accents above a line, or an underscore below it, may have a band of their own.
std::vector<PixelBox> lines_of(const InkCounts& ink) {
  std::vector<PixelBox> lines = inked_bands(ink, ink.box(), kDown);
  int tallest = 0;
  for (const PixelBox& line : lines) tallest = std::max(tallest, line.height());
  for (std::size_t i = 0; i < lines.size() && lines.size() > 1;) {
    if (3 * lines[i].height() > tallest) {
      ++i;
      continue;
    }
    const bool joins_next =
        i == 0 || (i + 1 < lines.size() &&
                   lines[i].bottom - lines[i + 1].top <= lines[i - 1].bottom - lines[i].top);
    PixelBox& other = lines[joins_next ? i + 1 : i - 1];
    other = around(other, lines[i]);
    lines.erase(lines.begin() + i);
  }
  return lines;
}

}  // namespace

InkCounts::InkCounts(const Field& ink)
    : width_(ink.width), height_(ink.height), sums_(std::size_t{1} * (width_ + 1) * (height_ + 1)) {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0, in_row = 0; x < width_; ++x) {
      in_row += ink.at(x, y) > 0 ? 1 : 0;
      sums_[(y + 1) * (width_ + 1) + x + 1] = sums_[y * (width_ + 1) + x + 1] + in_row;
    }
  }
}

int InkCounts::in(const PixelBox& box) const {
  const auto sum = [&](int x, int y) {
    return sums_[std::clamp(y, 0, height_) * (width_ + 1) + std::clamp(x, 0, width_)];
  };
  return sum(box.right, box.top) - sum(box.left, box.top) - sum(box.right, box.bottom) +
         sum(box.left, box.bottom);
}

PixelBox InkCounts::tight(PixelBox box) const {
  for (const Axis axis : {kAcross, kDown}) {
    const std::vector<PixelBox> bands = inked_bands(*this, box, axis);
    box = bands.empty() ? PixelBox() : around(bands.front(), bands.back());
  }
  return box;
}

std::vector<PixelBox> grid_cells(const InkCounts& ink, std::u32string_view text) {
  const std::vector<Division> across = divisions(ink, kAcross);
  std::vector<PixelBox> best;
  float most = kLeastAgreement;
  for (const Division& rows : divisions(ink, kDown)) {
    for (const Division& columns : across) {
      std::vector<PixelBox> cells = inked_cells(ink, columns, rows, text.size());
      const float share = cells.size() == text.size() ? agreement(ink, cells, text) : 0;
      if (share == 1) return cells;
      if (share <= most) continue;
      most = share;
      best = std::move(cells);
    }
  }
  return best;
}

std::vector<std::vector<PixelBox>> packed_cells(const InkCounts& ink, std::size_t count) {
  std::vector<std::vector<PixelBox>> lines;
  std::vector<int> gaps;
  for (const PixelBox& line : lines_of(ink)) {
    const std::vector<PixelBox>& pieces = lines.emplace_back(inked_bands(ink, line, kAcross));
    for (std::size_t i = 1; i < pieces.size(); ++i)
      gaps.push_back(pieces[i].left - pieces[i - 1].right);
  }
  const std::size_t found = gaps.size() + lines.size();
  if (found <= count || count < lines.size()) return lines;
  std::ranges::sort(gaps);
  const std::size_t joins = found - count;
  if (joins < gaps.size() && gaps[joins] == gaps[joins - 1]) return lines;
  for (std::vector<PixelBox>& pieces : lines) {
    for (std::size_t i = pieces.size() - 1; i > 0; --i) {
      if (pieces[i].left - pieces[i - 1].right > gaps[joins - 1]) continue;
      pieces[i - 1].right = pieces[i].right;
      pieces.erase(pieces.begin() + i);
    }
  }
  return lines;
}

}  // namespace fewfont
