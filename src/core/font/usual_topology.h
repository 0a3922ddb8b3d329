#pragma once

#include "core/font/face.h"
#include "core/tracing/topology.h"

namespace fewfont {

/// As most of the library's faces have it; none if none has the character.
Topology usual_topology(char32_t character, std::span<const Face> library);

}  // namespace fewfont
