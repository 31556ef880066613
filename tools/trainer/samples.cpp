// A sample is stored as: rule, best move, result, score (low byte first), move count, moves.
#include "samples.hpp"

#include "gomoku/platform/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <optional>
#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::trainer {
namespace {

constexpr std::size_t header_size = 6;
constexpr std::uint8_t no_byte = 0xFF;
constexpr std::int16_t no_score = INT16_MAX;

template <typename Number> std::optional<Number> to_optional(Number value, Number sentinel) {
    return value == sentinel ? std::nullopt : std::optional(value);
}

bool is_valid_sample(const Sample& sample) {
    const auto is_on_board = [](std::uint8_t cell) { return cell < board_size * board_size; };
    return sample.rule <= Rule::renju && is_on_board(sample.best_move.value_or(0)) &&
           std::all_of(sample.moves.begin(), sample.moves.end(), is_on_board);
}

} // namespace

std::string encode_samples(const std::vector<Sample>& samples) {
    std::string bytes;
    for (const Sample& sample : samples) {
        const auto score = static_cast<std::uint16_t>(sample.score.value_or(no_score));
        for (const int byte : {int(sample.rule), int(sample.best_move.value_or(no_byte)),
                               int(sample.half_points.value_or(no_byte)), score % 256, score / 256,
                               int(sample.moves.size())}) {
            bytes += static_cast<char>(byte);
        }
        bytes.append(sample.moves.begin(), sample.moves.end());
    }
    return bytes;
}

std::vector<Sample> decode_samples(const std::string& bytes) {
    std::vector<Sample> samples;
    for (std::size_t sample_offset = 0; sample_offset < bytes.size();) {
        const auto get_byte = [&](std::size_t offset) {
            return static_cast<std::uint8_t>(bytes[sample_offset + offset]);
        };
        if (bytes.size() - sample_offset < header_size ||
            bytes.size() - sample_offset < header_size + get_byte(5)) {
            throw std::runtime_error("invalid shard: truncated sample at offset " +
                                     std::to_string(sample_offset));
        }
        const auto moves = bytes.begin() + static_cast<std::ptrdiff_t>(sample_offset + header_size);
        samples.push_back(
            {static_cast<Rule>(get_byte(0)),
             {moves, moves + get_byte(5)},
             to_optional(get_byte(1), no_byte),
             to_optional(static_cast<std::int16_t>(get_byte(3) + 256 * get_byte(4)), no_score),
             to_optional(get_byte(2), no_byte)});
        if (!is_valid_sample(samples.back())) {
            throw std::runtime_error("invalid shard: rule or cell out of range at offset " +
                                     std::to_string(sample_offset));
        }
        sample_offset += header_size + get_byte(5);
    }
    return samples;
}

std::string read_bytes(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + platform::to_utf8(path));
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void write_bytes(const std::filesystem::path& path, const std::string& bytes) {
    const std::filesystem::path temporary_path = std::filesystem::path(path) += ".part";
    if (!(std::ofstream(temporary_path, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + platform::to_utf8(temporary_path));
    }
    std::filesystem::rename(temporary_path, path);
}

} // namespace gomoku::trainer
