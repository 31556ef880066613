// Shared by the tests of the record formats.
#pragma once

#include "gomoku/game/move_string.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/record_reader.hpp"
#include "gomoku/records/sgf.hpp"
#include "support/program.hpp"

#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::test {

inline std::string read_sample(const std::string& name) {
    return test::read_file(platform::to_path(GOMOKU_SOURCE_DIR) / "tests/records/samples" / name);
}

inline Record parse_record(const std::string& bytes) {
    return read_record(bytes).record;
}

inline std::string read_move_string(const std::string& bytes, const ReadOptions& options = {}) {
    return format_move_string(read_record(bytes, options).record.game.moves());
}

inline RecordError get_record_error(const std::string& bytes, const ReadOptions& options = {}) {
    try {
        read_record(bytes, options);
    } catch (const RecordError& error) {
        return error;
    }
    throw std::runtime_error("read_record did not throw for: " + bytes);
}

inline std::string make_psq(const std::string& moves, const std::string& trailer) {
    std::string text = "Piskvorky 15x15, 11:11, 0\n";
    const std::vector<Point> points = parse_move_string(moves).value_or(std::vector<Point>());
    for (const Point move : points) {
        text += std::to_string(move.column + 1) + "," + std::to_string(move.row + 1) + ",0\n";
    }
    return text + trailer;
}

inline std::string make_sgf(const std::string& properties, const std::string& moves) {
    std::string text = "(;GM[4]" + properties;
    bool is_black = true;
    const std::vector<Point> points = parse_move_string(moves).value_or(std::vector<Point>());
    for (const Point move : points) {
        text += is_black ? ";B[" : ";W[";
        text += {static_cast<char>('a' + move.column), static_cast<char>('a' + move.row), ']'};
        is_black = !is_black;
    }
    return text + ")";
}

} // namespace gomoku::test
