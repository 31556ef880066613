#include "gomoku/net/siphash.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gomoku::net {
namespace {

constexpr std::size_t word_bytes = 8;

// Little-endian. Bytes past the end of `bytes` are zero.
std::uint64_t read_word(std::string_view bytes, std::size_t offset) {
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < word_bytes && offset + index < bytes.size(); ++index) {
        word |= std::uint64_t{static_cast<unsigned char>(bytes[offset + index])} << (8 * index);
    }
    return word;
}

std::uint64_t rotate_left(std::uint64_t word, unsigned bit_count) {
    return word << bit_count | word >> (64 - bit_count);
}

// The names and constants are those of the specification.
struct SipState {
    std::uint64_t v0, v1, v2, v3;

    void run_rounds(int round_count) {
        for (int round = 0; round < round_count; ++round) {
            v0 += v1;
            v2 += v3;
            v1 = rotate_left(v1, 13) ^ v0;
            v3 = rotate_left(v3, 16) ^ v2;
            v0 = rotate_left(v0, 32) + v3;
            v2 += v1;
            v1 = rotate_left(v1, 17) ^ v2;
            v3 = rotate_left(v3, 21) ^ v0;
            v2 = rotate_left(v2, 32);
        }
    }

    void compress_word(std::uint64_t word) {
        v3 ^= word;
        run_rounds(2);
        v0 ^= word;
    }
};

} // namespace

std::uint64_t compute_siphash(std::string_view key, std::string_view message) {
    const std::uint64_t k0 = read_word(key, 0);
    const std::uint64_t k1 = read_word(key, word_bytes);
    SipState state = {k0 ^ 0x736f6d6570736575U, k1 ^ 0x646f72616e646f6dU, k0 ^ 0x6c7967656e657261U,
                      k1 ^ 0x7465646279746573U};
    std::size_t offset = 0;
    for (; offset + word_bytes <= message.size(); offset += word_bytes) {
        state.compress_word(read_word(message, offset));
    }
    state.compress_word(read_word(message, offset) | std::uint64_t{message.size()} << 56U);
    state.v2 ^= 0xffU;
    state.run_rounds(4);
    return state.v0 ^ state.v1 ^ state.v2 ^ state.v3;
}

} // namespace gomoku::net
