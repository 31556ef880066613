#include "gomoku/app/options.hpp"

#include <random>

namespace gomoku {

unsigned resolve_seed(const EngineOptions& options) {
    return options.seed ? *options.seed : std::random_device()();
}

} // namespace gomoku
