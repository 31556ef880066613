// A libFuzzer target for the .psq reader: see docs/development.md.
#include "../records/round_trip.hpp"

#include <cstddef>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes(data, size);
    constexpr std::string_view prefix = "Piskvorky ";
    if (bytes.substr(0, prefix.size()) != prefix) {
        return -1; // keeps the corpus to this format
    }
    gomoku::test::verify_round_trip(bytes);
    return 0;
}
