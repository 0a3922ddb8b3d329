#pragma once

// The instruction sets that kernels are compiled for: on x86, AVX-512 with and without dot products
// of bytes, AVX2 and SSE2; NEON; and WebAssembly's. Vectors of no fixed size cannot be held in
// arrays.
#define HWY_DISABLED_TARGETS                                                   \
  (~(HWY_AVX3_DL | HWY_AVX3 | HWY_AVX2 | HWY_SSE2 | HWY_NEON_BF16 | HWY_NEON | \
     HWY_NEON_WITHOUT_AES | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
