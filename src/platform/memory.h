#pragma once

#include <malloc.h>

namespace fewfont {

/// Has glibc reuse large blocks. By default it hands each freed tensor back to the system, and the
/// next one pays for fresh pages. For a program's `main`: it changes the whole process.
inline void keep_freed_memory() {
#ifdef __GLIBC__
  constexpr int kLargestReusedBlock = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargestReusedBlock);
  mallopt(M_TRIM_THRESHOLD, 16 * kLargestReusedBlock);
  // Each large block that is freed would have the small ones merged again.
  mallopt(M_MXFAST, 0);
#endif
}

/// The same for blocks of any size, as a picture network's batches are.
inline void keep_all_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

}  // namespace fewfont
