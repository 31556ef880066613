// A libFuzzer target for the data that a peer sends: see docs/development.md.
#include "../net/protocol_properties.hpp"

#include <cstddef>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gomoku::test::check_protocol_properties({data, size});
    return 0;
}
