#pragma once

#include <cstddef>
#include <functional>

namespace fewfont {

/// Calls `work(0)` to `work(count - 1)` on all cores, in no fixed order. The first exception
/// stops further calls and is thrown again here. Deferred is thrown only after the last call.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace fewfont
