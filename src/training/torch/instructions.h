#pragma once

#include <cstdint>

namespace fewfont {

enum class Instructions : std::uint8_t { kPlain, kAvx2, kAvx512 };

/// The widest x86 vectors that the CPU has and that ATEN_CPU_CAPABILITY, if it is set, allows.
Instructions widest_instructions();

}  // namespace fewfont
