#pragma once

#include <map>
#include <optional>

#include "core/geometry/descriptor.h"

namespace fewfont {

/// The radicals and other components of the samples' Han characters. Safe to share among threads.
///
/// A table says which characters share a component, and on which side, but not where it ends. So
/// both a sample and a drawn glyph are peeled from that side, one connected piece after another,
/// and the most ink that looks alike in both is exchanged. Nothing is cut.
class ComponentBank {
 public:
  explicit ComponentBank(std::span<const Glyph> samples);

  /// With the samples' own components in place of its own; nothing if none suits it.
  std::optional<Outline> with_own_components(const Glyph& drawn) const;

  /// The first few pieces from one side.
  struct Peeled {
    Outline ink, rest;
    Box box;
    Descriptor shape;
    float share;  // of the glyph's edge
  };

 private:
  std::map<int, std::vector<Peeled>> copies_;  // by the component's number
};

}  // namespace fewfont
