#include "synthesis/int8/instruction_sets.h"

#include <hwy/targets.h>

#include <cstdlib>
#include <mutex>
#include <string_view>

namespace fewfont {

void limit_instruction_sets() {
#if HWY_ARCH_X86
  static std::once_flag once;
  std::call_once(once, [] {
    const char* setting = std::getenv("ATEN_CPU_CAPABILITY");
    const std::string_view widest = setting != nullptr ? setting : "";
    // A better target has a lower bit.
    if (widest == "avx2") hwy::DisableTargets(HWY_AVX2 - 1);
    if (widest == "default") hwy::DisableTargets(HWY_SSE2 - 1);
  });
#endif
}

}  // namespace fewfont
