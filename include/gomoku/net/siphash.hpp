// SipHash-2-4 (Aumasson and Bernstein, 2012), a message authentication code: only a holder of the
// key can compute the value for a message.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gomoku::net {

constexpr std::size_t siphash_key_bytes = 16;

// `key` is truncated or padded with zeros to `siphash_key_bytes`.
std::uint64_t compute_siphash(std::string_view key, std::string_view message);

} // namespace gomoku::net
