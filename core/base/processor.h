#pragma once

/// Compiles a hot function a second time for processors with BMI2 and AVX2. The loader picks one of the two.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define KIFOLIO_TUNED [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define KIFOLIO_TUNED
#endif
