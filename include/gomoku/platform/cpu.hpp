// CPU features and compiler extensions for the engine's inner loops.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace gomoku::platform {

// Returns the index of the lowest set bit. `bits` must not be 0.
inline int count_trailing_zeros(std::uint64_t bits) {
#ifdef _MSC_VER
    unsigned long index = 0;
    _BitScanForward64(&index, bits);
    return static_cast<int>(index);
#else
    return __builtin_ctzll(bits);
#endif
}

// Hints that `address` will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

// Allocates a large random-access table, in huge pages if the system supports them.
void* allocate_table(std::size_t byte_count);
void free_table(void* memory);

// Whether run_vectorized() can use AVX2. False if GOMOKU_NO_AVX2 is set, to test the fallback.
bool has_avx2();

#if defined(__GNUC__) && defined(__x86_64__)

// GCC for Windows does not align the stack for 256-bit values (GCC bug 54412).
#if defined(_WIN32) && !defined(__clang__)
#define GOMOKU_AVX2_TARGET "avx2,prefer-vector-width=128"
#else
#define GOMOKU_AVX2_TARGET "avx2"
#endif

template <typename Function>
__attribute__((target(GOMOKU_AVX2_TARGET), flatten)) void run_with_avx2(const Function& function) {
    function();
}

// Compiles `function` and its callees twice: for AVX2 and for baseline x86-64.
template <typename Function> void run_vectorized(bool use_avx2, const Function& function) {
    if (use_avx2) {
        run_with_avx2(function);
    } else {
        function();
    }
}

// Marks the functions that `function` calls. Clang flattens only one level of calls by itself.
#define GOMOKU_VECTORIZED __attribute__((always_inline)) inline

#else

template <typename Function> void run_vectorized(bool /*use_avx2*/, const Function& function) {
    function();
}

#define GOMOKU_VECTORIZED inline

#endif

// Asserts that the next loop has no loop-carried dependency, so it is vectorized without alias
// checks. It also prevents a short loop from being fully unrolled, which would block vectorization.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" // vectorization fails under a sanitizer
#define GOMOKU_NO_OVERLAP                                                                          \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(16) interleave_count(1)")
#elif defined(__GNUC__)
#define GOMOKU_NO_OVERLAP _Pragma("GCC ivdep") _Pragma("GCC unroll 8")
#else
#define GOMOKU_NO_OVERLAP
#endif

// For a short loop nested in such a loop. At -O2, GCC would neither unroll it nor vectorize either.
#if defined(__GNUC__) && !defined(__clang__)
#define GOMOKU_UNROLLED _Pragma("GCC unroll 4")
#else
#define GOMOKU_UNROLLED
#endif

} // namespace gomoku::platform
