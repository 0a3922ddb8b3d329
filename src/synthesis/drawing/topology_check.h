#pragma once

#include <optional>

#include "core/geometry/edge_matching.h"
#include "core/tracing/topology.h"

namespace fewfont {

/// Keeps the painter from losing a stroke of a moved glyph, and from breaking or closing up a glyph
/// of the Latin script. Borrows the moved glyph.
class TopologyCheck {
 public:
  /// `may_break` says that the samples are themselves in more parts than usual, as those of a
  /// stencil are, and `may_gain_holes` that they have more holes.
  TopologyCheck(const Field& moved, char32_t character, bool may_break,
                bool may_gain_holes = false);

  bool accepts(const Field& painted) const;

  /// Blends a painted field towards the moved glyph, no further than is needed to accept it.
  void mend(Field& painted) const;

 private:
  const Field& moved_;
  std::vector<EdgeMatch> edge_;
  std::optional<Topology> topology_;
  bool may_gain_holes_;
};

}  // namespace fewfont
