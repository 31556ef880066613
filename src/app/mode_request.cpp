#include "gomoku/app/mode_request.hpp"

#include "gomoku/ui/number_parser.hpp"

#include <limits>
#include <string>

namespace gomoku {

PuzzleRequest parse_puzzle_request(const std::string& argument) {
    PuzzleRequest request;
    if (!argument.empty()) {
        request.seed = static_cast<unsigned>(
            parse_integer_option("puzzle", argument, 0, std::numeric_limits<unsigned>::max()));
    }
    return request;
}

} // namespace gomoku
