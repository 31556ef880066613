#include "gomoku/platform/cpu.hpp"

#include "gomoku/platform/environment.hpp"

#include <cstddef>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gomoku::platform {
namespace {

#ifdef __linux__
constexpr std::align_val_t table_alignment{std::size_t{2} << 20}; // a huge page on x86-64
#else
constexpr std::align_val_t table_alignment{64}; // a cache line
#endif

} // namespace

void* allocate_table(std::size_t byte_count) {
    void* memory = ::operator new(byte_count, table_alignment);
#ifdef __linux__
    madvise(memory, byte_count, MADV_HUGEPAGE); // a hint: normal pages work too
#endif
    return memory;
}

void free_table(void* memory) {
    ::operator delete(memory, table_alignment);
}

bool has_avx2() {
#if defined(__GNUC__) && defined(__x86_64__)
    static const bool is_available =
        __builtin_cpu_supports("avx2") && !get_environment_variable("GOMOKU_NO_AVX2");
    return is_available;
#else
    return false;
#endif
}

} // namespace gomoku::platform
