#pragma once

/// Compiles a function for each width of vector, and picks one when the program starts.
#if defined(__x86_64__) && defined(__linux__)
#define FEWFONT_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FEWFONT_VECTORISED
#endif
