#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kifolio {

/// For the start of main(). Bulk work frees and allocates its batches over and over, and glibc would hand their pages
/// back to the kernel each time, to be faulted in and cleared again.
inline void keepFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

} // namespace kifolio
