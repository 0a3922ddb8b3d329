#pragma once

// The instruction sets that kernels are compiled for: on x86, AVX-512 with and without dot products
// of bytes, AVX2 and SSE2; on Arm, NEON. Vectors of no fixed size cannot be held in arrays.
#define HWY_DISABLED_TARGETS \
  (HWY_AVX10_2 | HWY_AVX3_SPR | HWY_AVX3_ZEN4 | HWY_SSE4 | HWY_SSSE3 | HWY_ALL_SVE | HWY_RVV)
