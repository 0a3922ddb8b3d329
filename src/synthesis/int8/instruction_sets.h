#pragma once

namespace fewfont {

/// On x86, holds the kernels to AVX2 if ATEN_CPU_CAPABILITY is `avx2`, and to SSE2 if it is
/// `default`. LibTorch reads the same variable, so one setting holds back both runtimes.
void limit_instruction_sets();

}  // namespace fewfont
