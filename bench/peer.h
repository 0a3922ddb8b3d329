#pragma once

namespace fewfont {

/// Bare bitmaps a second from the zi2zi recipe's generator, at its published size with random
/// weights, on all cores in the CPU's fastest type.
double peer_rate();

}  // namespace fewfont
