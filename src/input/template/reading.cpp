#include "input/template/reading.h"

#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/cells.h"
#include "input/handwriting/doubts.h"
#include "input/images/filters.h"
#include "input/template/layout.h"
#include "input/template/locating.h"

namespace fewfont {
namespace {

constexpr float kPixelsPerMillimetre = 8;
constexpr int kReach = 20;  // pixels that a box may lie from where the markers put it
constexpr float kFaintestLine = 0.1F;

/// How many millimetres too high the box's lower and upper lines lie in a picture of it with a
/// margin of kReach; nothing if one of them does not show.
std::optional<float> offset_of_lines(const Field& picture) {
  std::vector<float> rows;
  for (auto row = picture.values.begin(); row != picture.values.end(); row += picture.width)
    rows.push_back(quantile({row + 2L * kReach, row + picture.width - 2L * kReach}, 0.3F));
  const int side = picture.height - 1 - 2 * kReach;
  int best = 0;
  // A stem and the next box's line lie as far apart as the box's own, so the nearer pair wins.
  const auto strength = [&](int y) {
    return std::min(rows[y], rows[y + side]) * (1 - 0.5F * std::abs(y - kReach) / kReach);
  };
  for (int y = 0; y <= 2 * kReach; ++y) {
    if (strength(y) > strength(best)) best = y;
  }
  if (std::min(rows[best], rows[best + side]) < kFaintestLine) return std::nullopt;
  return (best - kReach) / kPixelsPerMillimetre;
}

/// The inside of the box where it really is, since paper does not lie flat.
std::optional<Quad> find_box(const Field& darkness, const LocatedSheet& located, const Box& box) {
  const auto grown = [&](float by, Point shift) {
    return located.in_picture(Box{box.left - by + shift.x, box.bottom - by + shift.y,
                                  box.right + by + shift.x, box.top + by + shift.y});
  };
  const int side = static_cast<int>(box.width() * kPixelsPerMillimetre) + 2 * kReach + 1;
  const Field picture = blurred(
      straightened(darkness, grown((kReach + 0.5F) / kPixelsPerMillimetre, {}), side, side), 1);
  const std::optional<float> right = offset_of_lines(transposed(picture));
  const std::optional<float> up = offset_of_lines(picture);
  if (!right || !up) return std::nullopt;
  return grown(-sheet::kLineWidth, {*right, *up});
}

}  // namespace

std::optional<Reading> read_template(const Page& page, std::span<const Face> library) {
  const auto located = locate_sheet(page.darkness, find_markers(page.darkness));
  if (!located) return std::nullopt;
  std::u32string visible;
  std::u32string hidden;
  std::vector<Quad> boxes;
  for (std::size_t i = 0; i < located->characters.size(); ++i) {
    const auto box =
        find_box(page.darkness, *located, sheet::cell_box(i, located->characters.size()));
    (box ? visible : hidden) += located->characters[i];
    if (box) boxes.push_back(*box);
  }

  const Exemplars exemplars(library, visible);
  const std::vector<Cell> cells = read_cells(page.darkness, boxes, 1, PageKind::kTemplate);
  std::vector<Glyph> filled;
  std::u32string empty;
  std::u32string cut;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].ink.outline.empty() || (cells[i].is_dot && !exemplars.is_small(visible[i]))) {
      empty += visible[i];
      continue;
    }
    filled.push_back({visible[i], cells[i].ink.outline});
    if (cells[i].is_cut) cut += visible[i];
  }

  Reading reading;
  if (!filled.empty()) reading = best_of_each(filled, doubted(filled, library), exemplars);
  const auto note = [&](const char* what, const std::u32string& characters) {
    if (!characters.empty()) reading.notes.push_back(what + to_utf8(distinct(characters)));
  };
  note("these boxes are empty: ", empty);
  note("these boxes are hidden or blurred, and were not read: ", hidden);
  note("these characters run over their boxes and are cut there: ", cut);
  return reading;
}

bool resembles_template(const Page& page) {
  return find_markers(page.darkness).size() >= 3;
}

}  // namespace fewfont
