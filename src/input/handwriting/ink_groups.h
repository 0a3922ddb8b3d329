#pragma once

#include <cstdint>
#include <span>

#include "input/images/pen.h"
#include "input/images/quad.h"
#include "input/images/strays.h"

namespace fewfont {

/// Ink that belongs together: one stroke at first, a character in the end.
struct InkGroup {
  Outline outline;
  Box box;

  InkGroup() = default;
  explicit InkGroup(Outline ink) : outline(std::move(ink)), box(bounds(outline)) {}

  float size() const { return std::max(box.width(), box.height()); }
  void add(const InkGroup& other);
};

/// Others' paper may have anything printed on it in grey; our template has only level guides.
enum class PageKind : std::uint8_t { kAny, kTemplate };

/// The separate strokes, without dust and without what is much paler than the pen.
std::vector<InkGroup> trace_ink_groups(const Field& darkness, const Pen& pen, PageKind paper);

/// As it looks once the page has been turned clockwise by so many quarters.
InkGroup turned(InkGroup group, int quarters);

/// A character as it was found.
struct Written {
  Outline outline;  // upright, at the scale of the page's others
  Quad place;       // in the picture
};

}  // namespace fewfont
