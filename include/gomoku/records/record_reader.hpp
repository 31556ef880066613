// Reads a record in any supported format, which is detected from the content, not the file name.
#pragma once

#include "gomoku/records/record.hpp"
#include "gomoku/records/record_error.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace gomoku {

constexpr std::size_t max_record_megabytes = 64;

struct ReadOptions {
    std::optional<Rule> rule; // `rule` and `size` apply only if the record omits them
    std::optional<int> size;
    std::optional<std::size_t> game_number; // 1-based, in a collection
};

struct RuleResult {
    Rule rule;
    Result result;
};

struct ReadResult {
    Record record;
    bool is_rule_assumed = false; // neither the record nor the options specify a rule
    bool has_variations = false;  // variations and times in the file are not kept in `record`
    bool has_times = false;
    std::size_t game_count = 1; // in the collection; counted only if no game was chosen
    // Empty unless the rule is assumed and the result depends on it. The record then has a rule
    // under which the game is unfinished.
    std::vector<RuleResult> results_by_rule;
};

// For moves that the user typed, whose default rule is freestyle. Throws RecordError.
ReadResult read_moves(const std::vector<Point>& moves, const ReadOptions& options = {});

// SGF, .psq or a move string. Throws RecordError.
ReadResult read_record(std::string_view bytes, const ReadOptions& options = {});

// Also throws std::system_error, if the file cannot be read or is too large.
ReadResult read_record_file(const std::filesystem::path& path, const ReadOptions& options = {});

} // namespace gomoku
