#pragma once

#include "core/tracing/topology.h"

namespace fewfont {

/// A distance field with fine lines across those of its gaps that part it into more pieces than are
/// wanted, or open a wanted hole. Thinning a face to the samples' weight makes such gaps of its
/// hairlines. The lines follow what is left of those, and no gap over about `widest` pixels is
/// crossed.
Field reconnected(Field field, Topology wanted, float widest = 6);

}  // namespace fewfont
