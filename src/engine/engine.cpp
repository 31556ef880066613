#include "gomoku/engine/engine.hpp"

#include "gomoku/ai/greedy.hpp"
#include "gomoku/engine/book.hpp"
#include "gomoku/engine/parameters.hpp"
#include "gomoku/engine/proved_lines.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

namespace gomoku::engine {
namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t megabyte = 1024 * kilobyte;
constexpr std::size_t min_table_bytes = 64 * kilobyte;
constexpr std::size_t default_memory_bytes = 128 * megabyte;
constexpr std::size_t base_memory_bytes = 8 * megabyte;
constexpr std::size_t thread_memory_bytes = 2 * megabyte;

// The node limit for searching a position again when its proof is missing from the table.
constexpr std::uint64_t max_reproof_nodes = 300'000;

// The exact solver's node limit for one analysis. It is far above the typical cost.
constexpr std::uint64_t max_solver_nodes = 20'000'000;
// Under a node limit the solver's budget is proportional to it, since a review solves every
// position.
constexpr std::uint64_t min_solver_nodes = 10'000;
constexpr std::uint64_t solver_nodes_per_search_node = 50;
// Under a time limit, the search leaves a tenth of it to the solver, but no more than this.
constexpr Milliseconds max_solver_time_reserve{100};

// The threads may use at most half of the memory limit.
int compute_thread_count(const SearchLimits& limits) {
    const std::size_t max_count =
        limits.memory_bytes.value_or(default_memory_bytes) / 2 / thread_memory_bytes;
    return static_cast<int>(std::clamp<std::size_t>(max_count, 1, limits.threads.value_or(1)));
}

std::size_t compute_max_table_bytes(const SearchLimits& limits) {
    const std::size_t memory = limits.memory_bytes.value_or(default_memory_bytes);
    const std::size_t reserved =
        base_memory_bytes + compute_thread_count(limits) * thread_memory_bytes;
    return std::max(memory - std::min(memory, reserved), min_table_bytes);
}

// A table larger than the search can fill only adds initialization time.
std::size_t compute_table_bytes(const SearchLimits& limits, std::optional<Milliseconds> time) {
    constexpr std::uint64_t bytes_per_node = 64;
    constexpr std::uint64_t nodes_per_millisecond = 1500;
    std::uint64_t nodes = compute_max_table_bytes(limits) / bytes_per_node;
    nodes = std::min(nodes, limits.nodes.value_or(nodes));
    if (time) {
        const std::uint64_t milliseconds = std::max<Milliseconds::rep>(time->count(), 0);
        nodes =
            std::min(nodes, milliseconds * compute_thread_count(limits) * nodes_per_millisecond);
    }
    return std::max(static_cast<std::size_t>(nodes * bytes_per_node), min_table_bytes);
}

// Stops the search at scope exit, so that joining the other threads cannot block indefinitely.
struct SearchStopGuard {
    SearchBudget& budget;
    ~SearchStopGuard() { budget.stop_search(); }
};

// A proof ranks above an estimate, and a shorter win above a longer one. Depth breaks ties.
bool is_more_reliable(const Analysis& left, const Analysis& right) {
    const auto get_rank = [](const Analysis& analysis) {
        const Score score = analysis.get_best_variation().score;
        return std::tuple(is_proved(score), is_win(score) ? score : 0, analysis.depth);
    };
    return get_rank(left) > get_rank(right);
}

// A five, the block of a four, or the only defense against an open three.
std::optional<Point> find_forced_move(const Game& game) {
    const Position position(game);
    const Side us = position.get_side_to_move();
    CellSet moves = position.get_threat_cells(us, Threat::five);
    if (!moves.empty()) {
        return position.to_point(moves.front());
    }
    moves = position.get_threat_cells(get_opponent(us), Threat::five);
    if (moves.empty()) {
        moves = find_forced_replies(position).value_or(position.get_free_cells());
    }
    std::vector<Point> legal_moves;
    for (const Cell cell : moves) {
        if (!position.is_forbidden(us, cell)) {
            legal_moves.push_back(position.to_point(cell));
        }
    }
    return legal_moves.size() == 1 ? std::optional(legal_moves.front()) : std::nullopt;
}

} // namespace

double compute_win_probability(int score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / score_scale));
}

void Engine::prepare_search(const Game& game, const SearchLimits& limits, SearchBudget& budget) {
    if (!network_ || rule_ != game.rule() || board_size_ != game.board().size()) {
        rule_ = game.rule();
        board_size_ = game.board().size();
        network_.emplace(weights_ != nullptr ? *weights_ : get_trained_weights(), rule_);
        table_.reset();
    }
    const std::size_t requested_bytes = compute_table_bytes(limits, budget.get_time_limit());
    if (!table_ || 4 * table_->get_byte_count() <= requested_bytes ||
        table_->get_byte_count() > compute_max_table_bytes(limits)) {
        table_.emplace(requested_bytes, budget);
    }
    table_->increment_generation();
}

Point Engine::find_best_move(const Game& game, const SearchLimits& limits,
                             const SearchControl& control) {
    if (const std::optional<Point> move = find_forced_move(game)) {
        return *move;
    }
    if (const auto moves = options_.use_book ? find_book_moves(game) : std::vector<Point>();
        !moves.empty()) {
        book_random_state_ = hash_splitmix64(book_random_state_);
        return moves[book_random_state_ % moves.size()];
    }
    return search_position(game, limits, control).get_best_variation().moves.front();
}

Analysis Engine::search_position(const Game& game, const SearchLimits& limits,
                                 const SearchControl& control, int variation_count) {
    const Board& board = game.board();
    if (board.stones() == 0) {
        return {{{{board.centre()}}}};
    }
    const std::optional<Milliseconds> time = allocate_move_time(limits, board);
    SearchBudget budget(time, limits.nodes, control.stop_flag);
    prepare_search(game, limits, budget);
    const DeepeningOptions options = {limits.depth.value_or(max_search_depth), variation_count,
                                      control.on_progress};
    return search_in_threads(game, options, compute_thread_count(limits), budget);
}

// Lazy SMP: every thread searches the same position. Timing differences make the threads diverge,
// and they share results through the transposition table.
Analysis Engine::search_in_threads(const Game& game, const DeepeningOptions& options,
                                   int thread_count, SearchBudget& budget) {
    const auto run_search = [&](const DeepeningOptions& thread_options) {
        const SearchStopGuard stop_on_return{budget};
        const auto search = std::make_unique<Search>(game, *network_, *table_, budget, options_);
        return run_iterative_deepening(*search, budget, thread_options);
    };
    const DeepeningOptions helper_options = {options.max_depth, options.variation_count, {}};
    std::vector<std::future<Analysis>> helpers;
    const SearchStopGuard stop_on_exception{budget};
    for (int index = 1; index < thread_count; ++index) {
        helpers.push_back(std::async(std::launch::async, run_search, helper_options));
    }
    Analysis analysis = run_search(options);
    for (std::future<Analysis>& helper : helpers) {
        const Analysis helper_analysis = helper.get();
        if (is_more_reliable(helper_analysis, analysis)) {
            analysis = helper_analysis;
        }
    }
    if (analysis.get_best_variation().moves.empty()) {
        // Every move loses immediately, or the time expired. The greedy player at least blocks.
        analysis.variations.front().moves = {
            GreedyPlayer(normal_style, 0).choose_move(game).value()};
    }
    analysis.node_count = budget.get_node_count();
    analysis.elapsed_time = budget.get_elapsed_time();
    return analysis;
}

Analysis Engine::prove_outcome(const Game& game, const SearchLimits& limits) {
    Analysis analysis = search_position(game, limits);
    complete_variations(game, analysis, 1, nullptr);
    return analysis;
}

Analysis Engine::analyze_position(const Game& game, const SearchLimits& limits,
                                  const SearchControl& control, int variation_count) {
    const std::uint64_t solver_nodes =
        std::clamp(solver_nodes_per_search_node * limits.nodes.value_or(max_solver_nodes),
                   min_solver_nodes, max_solver_nodes);
    SearchBudget solver_budget(allocate_move_time(limits, game.board()), solver_nodes,
                               control.stop_flag);
    SearchLimits search_limits = limits;
    if (limits.move_time) {
        *search_limits.move_time -= std::min(*limits.move_time / 10, max_solver_time_reserve);
    }
    Analysis analysis = search_position(game, search_limits, control, variation_count);
    complete_variations(game, analysis, variation_count, &solver_budget);
    analysis.elapsed_time = solver_budget.get_elapsed_time();
    return analysis;
}

void Engine::complete_variations(const Game& game, Analysis& analysis, int variation_count,
                                 SearchBudget* solver_budget) {
    if (game.board().stones() == 0) {
        return; // search_position() returned without allocating a table
    }
    const auto search_again = [this](const Game& position) {
        SearchBudget budget(std::nullopt, max_reproof_nodes, nullptr);
        return search_in_threads(position, {max_search_depth, 1, {}, 0}, 1, budget)
            .get_best_variation();
    };
    analysis.variations = VariationCompleter(game, *table_, search_again, solver_budget)
                              .complete_variations(analysis.variations, variation_count);
}

} // namespace gomoku::engine
