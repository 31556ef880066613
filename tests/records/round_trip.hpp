// The round-trip property for arbitrary input, shared by the mutation tests and the fuzz targets.
#pragma once

#include "gomoku/records/psq.hpp"
#include "gomoku/records/record_reader.hpp"
#include "gomoku/records/sgf.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

namespace gomoku::test {

// Returns false if `bytes` is rejected with a RecordError. Otherwise throws std::logic_error unless
// writing and rereading preserves the data that each format stores.
inline bool verify_round_trip(std::string_view bytes) {
    Record record;
    try {
        record = read_record(bytes).record;
    } catch (const RecordError&) {
        return false;
    }
    const std::string sgf = write_sgf(record);
    const Record reread = read_record(sgf).record;
    if (reread.game.moves() != record.game.moves() || reread.black_name != record.black_name ||
        write_sgf(reread) != sgf) {
        throw std::logic_error("SGF changed the game: " + sgf);
    }
    if (has_default_start(record.game) &&
        read_record(write_psq(record)).record.game.moves() != record.game.moves()) {
        throw std::logic_error(".psq changed the game: " + sgf);
    }
    return true;
}

} // namespace gomoku::test
