#pragma once

#include <set>
#include <span>

#include "core/geometry/outline.h"

namespace fewfont {

/// Adds to `picked`, which must have one, the places of the outlines that are least like those in
/// it, until it has `count` or all that differ.
std::set<int> most_varied(std::span<const Outline> outlines, std::set<int> picked,
                          std::size_t count);

}  // namespace fewfont
