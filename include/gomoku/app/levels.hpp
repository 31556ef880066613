// The table of levels.
#pragma once

#include "gomoku/app/options.hpp"
#include "gomoku/engine/searcher.hpp"
#include "gomoku/messages/message.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

constexpr const char* default_level = "normal";
constexpr const char* strongest_level = "master";

// From weakest to strongest, and then the two tutorial levels.
std::vector<std::string> list_level_names();
// Returns `level` itself if the table has no such level.
std::string get_level_label(const std::string& level, Language language);

// Returns std::nullopt if the levels differ and have no order, as `mine` has none with any other.
std::optional<std::string> find_weaker_level(const std::string& left, const std::string& right);
// True if one of `options`, such as --nodes, can make `level` play below its own strength.
bool is_level_weakened(const std::string& level, const EngineOptions& options);
// True if `level` moves without a search.
bool is_level_instant(const std::string& level);

// Creates `level`, adjusted by `options`. It allocates nothing until its first search. `language`
// is that of the errors of the level `mine`.
std::unique_ptr<engine::Searcher> make_searcher(const std::string& level,
                                                const EngineOptions& options, unsigned seed,
                                                Language language);

// The strongest level's limits for one move.
engine::SearchLimits get_master_limits(const EngineOptions& options);
// Every level searches for a Swap2 opening. Only the strongest has no default node limit.
engine::SearchLimits get_swap2_limits(const std::string& level, const EngineOptions& options);

} // namespace gomoku
