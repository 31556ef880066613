#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier): makes Windows declare rand_s

#include "gomoku/platform/secure_random.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <system_error>

#ifndef _WIN32
#include <sys/random.h>
#include <unistd.h>
#endif

namespace gomoku::platform {

std::uint32_t generate_secure_random() {
    unsigned number = 0;
#ifdef _WIN32
    const int status = rand_s(&number);
#else
    const int status = getentropy(&number, sizeof number);
#endif
    if (status != 0) {
        throw std::system_error(errno, std::generic_category(), "generate_secure_random");
    }
    return number;
}

} // namespace gomoku::platform
