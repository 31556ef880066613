// The error for an invalid record. storage/error_format converts it to a message.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

// The comments say what RecordError::detail holds.
enum class RecordErrorCode {
    unknown_format,
    empty,
    utf16, // without a byte-order mark
    invalid_utf16,
    truncated,
    unexpected_text,  // the text
    unread_moves,     // the text
    no_such_game,     // the game count
    unsupported_game, // the value of GM
    go_game,
    invalid_board_size, // the size as written
    invalid_point,      // the text
    out_of_bounds,      // the point
    occupied,           // the point
    move_after_end,     // the point
    move_after_foul,    // the point
    caro_five,          // the point
    unsupported_rule,   // the rule as written
    out_of_turn,        // the point
    setup_after_move,
    too_many_setup_stones,
};

struct RecordError : std::exception {
    explicit RecordError(RecordErrorCode error_code, std::string_view text = {},
                         std::optional<std::size_t> text_offset = std::nullopt,
                         std::size_t error_move_number = 0)
        : code(error_code), detail(text.substr(0, max_detail_length)), offset(text_offset),
          move_number(error_move_number) {}

    const char* what() const noexcept override { return "unreadable game record"; }

    static constexpr std::size_t max_detail_length = 24; // bytes

    RecordErrorCode code;
    std::string detail;
    std::optional<std::size_t> offset; // of the error in the source text
    std::size_t move_number;           // 1-based; 0 if the error concerns no move
    std::size_t line_number = 0;       // 1-based; read_record() computes it from `offset`
};

} // namespace gomoku
