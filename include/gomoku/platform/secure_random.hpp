// Cryptographically secure random numbers from the operating system. The C++ standard allows
// std::random_device to be deterministic.
#pragma once

#include <cstdint>

namespace gomoku::platform {

// Throws std::system_error if the system's generator fails.
std::uint32_t generate_secure_random();

} // namespace gomoku::platform
