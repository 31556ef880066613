#include "gomoku/app/levels.hpp"

#include "gomoku/ai/greedy.hpp"
#include "gomoku/ai/lookahead.hpp"
#include "gomoku/ai/my_bot.hpp"
#include "gomoku/app/bot_guard.hpp"
#include "gomoku/engine/budget.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/messages/screen.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace gomoku {
namespace {

using engine::min_limit;
using engine::SearchControl;
using engine::SearchLimits;

enum class Algorithm { greedy, lookahead, my_bot, engine };

struct Level {
    const char* name;
    Message label;
    Algorithm algorithm;
    std::optional<int> node_limit = {}; // per move; without one, the level searches by the clock
    engine::Score evaluation_noise = 0; // also what makes one seed's games differ from another's
    GreedyStyle style = normal_style;
};

// To add a level, give it a row here. Up to `strongest_level`, the rows are in order of strength.
constexpr Level level_table[] = {
    {"easy", text::value_easy, Algorithm::greedy, std::nullopt, 0, easy_style},
    {default_level, text::value_normal, Algorithm::greedy},
    {"hard", text::value_hard, Algorithm::engine, 100, 330},
    {"expert", text::value_expert, Algorithm::engine, 1500, 80},
    {strongest_level, text::value_master, Algorithm::engine, std::nullopt, 2},
    {"lookahead", text::value_lookahead, Algorithm::lookahead, 20000}, // seconds at any --depth
    {"mine", text::value_mine, Algorithm::my_bot},
};

constexpr engine::Milliseconds default_move_time{2000};
constexpr engine::Milliseconds bot_time_margin{10000};
constexpr unsigned max_default_thread_count = 16;
constexpr std::uint64_t swap2_node_limit = 300'000;

// Returns nullptr if no level has this name.
const Level* find_level(const std::string& name) {
    const Level* found = std::find_if(std::begin(level_table), std::end(level_table),
                                      [&](const Level& level) { return level.name == name; });
    return found == std::end(level_table) ? nullptr : found;
}

// Combines a level's own node limit with the options and with a manager's `limits`.
SearchLimits compute_limits(std::optional<std::uint64_t> node_limit, const EngineOptions& options,
                            SearchLimits limits) {
    limits.move_time = min_limit(limits.move_time, options.time);
    limits.depth = min_limit(limits.depth, options.depth);
    limits.nodes = min_limit(limits.nodes, options.nodes ? options.nodes : node_limit);
    if (!limits.move_time && !limits.game_time && !limits.depth && !limits.nodes) {
        limits.move_time = default_move_time;
    }
    // Threads make a search nondeterministic, so only a timed search has them by default.
    const auto core_count = static_cast<int>(
        std::clamp(std::thread::hardware_concurrency(), 1U, max_default_thread_count));
    const bool is_timed = !limits.nodes && (limits.move_time || limits.game_time);
    limits.threads = limits.threads.value_or(options.threads.value_or(is_timed ? core_count : 1));
    return limits;
}

// It is so fast that no limit applies.
class GreedySearcher : public engine::Searcher {
public:
    GreedySearcher(GreedyStyle style, unsigned seed) : player_(style, seed) {}

    Point find_best_move(const Game& game, const SearchLimits& /*limits*/,
                         const SearchControl& /*control*/) override {
        return player_.choose_move(game).value();
    }

private:
    GreedyPlayer player_;
};

class MyBotSearcher : public engine::Searcher {
public:
    explicit MyBotSearcher(Language language) : language_(language) {}

    Point find_best_move(const Game& game, const SearchLimits& limits,
                         const SearchControl& control) override {
        const std::optional<engine::Milliseconds> time =
            min_limit(limits.move_time, limits.game_time);
        return run_bot_guarded(my_move, game,
                               {language_,
                                time ? std::optional(*time + bot_time_margin) : std::nullopt,
                                control.stop_flag});
    }

private:
    Language language_;
};

class LookaheadSearcher : public engine::Searcher {
public:
    LookaheadSearcher(const Level& level, const EngineOptions& options, unsigned seed)
        : node_limit_(level.node_limit), options_(options), random_engine_(seed) {
        options_.depth = options_.depth.value_or(default_lookahead_depth);
    }

    Point find_best_move(const Game& game, const SearchLimits& manager_limits,
                         const SearchControl& control) override {
        const SearchLimits limits = compute_limits(node_limit_, options_, manager_limits);
        engine::SearchBudget budget(engine::allocate_move_time(limits, game.board()), limits.nodes,
                                    control.stop_flag);
        LookaheadPlayer player(limits.depth.value(), static_cast<unsigned>(random_engine_()));
        player.should_stop = [&] { return !budget.consume_nodes(1); };
        return player.choose_move(game).value();
    }

private:
    std::optional<std::uint64_t> node_limit_;
    EngineOptions options_;
    std::mt19937 random_engine_;
};

engine::SearchOptions make_search_options(const Level& level, unsigned seed) {
    engine::SearchOptions options = {level.evaluation_noise, seed};
    options.use_book = &level == find_level(strongest_level);
    return options;
}

class EngineSearcher : public engine::Searcher {
public:
    EngineSearcher(const Level& level, const EngineOptions& options, unsigned seed)
        : engine_(make_search_options(level, seed)), node_limit_(level.node_limit),
          options_(options) {}

    Point find_best_move(const Game& game, const SearchLimits& limits,
                         const SearchControl& control) override {
        return engine_.find_best_move(game, compute_limits(node_limit_, options_, limits), control);
    }
    void clear_state() override { engine_.clear_state(); }

private:
    engine::Engine engine_;
    std::optional<std::uint64_t> node_limit_;
    EngineOptions options_;
};

GreedyStyle adjust_style(GreedyStyle style, const EngineOptions& options) {
    return {options.top_n.value_or(style.top_n),
            options.defense_weight.value_or(style.defense_weight)};
}

} // namespace

std::vector<std::string> list_level_names() {
    std::vector<std::string> names;
    for (const Level& level : level_table) {
        names.emplace_back(level.name);
    }
    return names;
}

std::string get_level_label(const std::string& level, Language language) {
    const Level* row = find_level(level);
    return row != nullptr ? translate(row->label, language) : level;
}

std::optional<std::string> find_weaker_level(const std::string& left, const std::string& right) {
    if (left == right) {
        return left;
    }
    const Level* left_row = find_level(left);
    const Level* right_row = find_level(right);
    if (left_row == nullptr || right_row == nullptr ||
        std::max(left_row, right_row) > find_level(strongest_level)) {
        return std::nullopt;
    }
    return std::min(left_row, right_row)->name;
}

bool is_level_weakened(const std::string& level, const EngineOptions& options) {
    const Level* row = find_level(level);
    if (row == nullptr || row->algorithm == Algorithm::my_bot) {
        return false;
    }
    if (row->algorithm == Algorithm::greedy) {
        const GreedyStyle style = adjust_style(row->style, options);
        return style.top_n > row->style.top_n || style.defense_weight != row->style.defense_weight;
    }
    const bool limits_depth = options.depth && (row->algorithm != Algorithm::lookahead ||
                                                *options.depth < default_lookahead_depth);
    const bool limits_nodes =
        options.nodes &&
        (!row->node_limit || *options.nodes < static_cast<std::uint64_t>(*row->node_limit));
    return limits_depth || limits_nodes ||
           options.time.value_or(default_move_time) < default_move_time;
}

bool is_level_instant(const std::string& level) {
    const Level* row = find_level(level);
    return row != nullptr && row->algorithm == Algorithm::greedy;
}

std::unique_ptr<engine::Searcher> make_searcher(const std::string& level,
                                                const EngineOptions& options, unsigned seed,
                                                Language language) {
    const Level* row = find_level(level);
    if (row == nullptr) {
        throw std::invalid_argument("unknown level \"" + level + "\"");
    }
    switch (row->algorithm) {
    case Algorithm::greedy:
        return std::make_unique<GreedySearcher>(adjust_style(row->style, options), seed);
    case Algorithm::lookahead: return std::make_unique<LookaheadSearcher>(*row, options, seed);
    case Algorithm::my_bot: return std::make_unique<MyBotSearcher>(language);
    default: return std::make_unique<EngineSearcher>(*row, options, seed);
    }
}

SearchLimits get_master_limits(const EngineOptions& options) {
    return compute_limits(std::nullopt, options, {});
}

SearchLimits get_swap2_limits(const std::string& level, const EngineOptions& options) {
    SearchLimits limits = {options.time, {}, options.depth, options.nodes, options.threads, {}};
    if (level != strongest_level) {
        limits.nodes = options.nodes.value_or(swap2_node_limit);
    }
    return limits;
}

} // namespace gomoku
