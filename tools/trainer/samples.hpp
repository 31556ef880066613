// Training samples and their file format.
#pragma once

#include "gomoku/engine/position.hpp"
#include "gomoku/engine/score.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::trainer {

// Training uses the default board size, so a cell index fits in a byte.
constexpr int board_size = Board::default_size;

// Score and result are from the perspective of the side to move.
struct Sample {
    Rule rule = Rule::freestyle;
    std::vector<std::uint8_t> moves;
    std::optional<std::uint8_t> best_move;
    std::optional<std::int16_t> score;
    std::optional<std::uint8_t> half_points; // the game's result: 0, 1 or 2
};

std::string encode_samples(const std::vector<Sample>& samples);
// Throws std::runtime_error if `bytes` is truncated or has an invalid sample.
std::vector<Sample> decode_samples(const std::string& bytes);

std::string read_bytes(const std::filesystem::path& path);
// Writes atomically, so that a killed run can resume.
void write_bytes(const std::filesystem::path& path, const std::string& bytes);

} // namespace gomoku::trainer
