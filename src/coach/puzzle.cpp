#include "gomoku/coach/puzzle.hpp"

#include "gomoku/engine/distance_solver.hpp"
#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

namespace gomoku::coach {
namespace {

using engine::Outcome;

// The longest win of each grade but the last, in the winner's moves.
constexpr int max_win_lengths[grade_count - 1] = {2, 3, 4, 5, 7};

// Many times the nodes needed to find a puzzle's solution, and still under a second.
constexpr std::uint64_t assessment_node_limit = 200'000;

// The exact solver's node limit for excluding the lower grades in one position.
constexpr std::uint64_t max_verification_nodes = 300'000;
// A solver node needs no evaluation, so this many cost about as much as one search node.
constexpr std::uint64_t solver_nodes_per_search_node = 8;

std::optional<Puzzle> to_puzzle(const Game& game, const engine::PrincipalVariation& variation) {
    if (variation.outcome != Outcome::win) {
        return std::nullopt;
    }
    return Puzzle{game, variation.moves, variation.moves_to_five};
}

// The prompt shows the remaining distance, so the last moves of a long solution must be exact too.
// Plays the solution on `position`, which `solver` searches. Also true if the solver aborts.
bool has_shorter_ending(const Puzzle& puzzle, engine::Position& position,
                        engine::DistanceSolver& solver) {
    for (int distance = puzzle.moves_to_five, index = 0; distance > 1; --distance) {
        if (distance <= engine::max_exact_distance && solver.can_win(distance - 1)) {
            return true;
        }
        position.make_move(position.to_cell(puzzle.solution[index++]));
        position.make_move(position.to_cell(puzzle.solution[index++]));
    }
    return solver.is_aborted();
}

} // namespace

int get_grade_for_length(int moves_to_five) {
    return 1 + static_cast<int>(
                   std::count_if(std::begin(max_win_lengths), std::end(max_win_lengths),
                                 [&](int max_length) { return max_length < moves_to_five; }));
}

int count_winner_moves(const std::vector<Point>& variation) {
    return static_cast<int>(variation.size() + 1) / 2;
}

TacticCounts count_tactics(const Game& game, const std::vector<Point>& variation) {
    TacticCounts tactics;
    engine::Position position(game);
    const engine::Side winner = position.get_side_to_move();
    for (std::size_t index = 0; index + 1 < variation.size(); ++index) {
        const engine::Cell cell = position.to_cell(variation[index]);
        if (position.get_side_to_move() == winner) {
            if (position.get_threat(winner, cell) >= engine::Threat::four) {
                ++tactics.four_count;
            } else if (position.get_threat(engine::get_opponent(winner), cell) ==
                       engine::Threat::five) {
                ++tactics.forced_block_count;
            } else {
                ++tactics.other_count;
            }
        }
        position.make_move(cell);
    }
    return tactics;
}

// A new engine has no table entries from the game's own win, so it more often finds the shortest.
std::optional<Puzzle> PuzzleSolver::find_win(const Game& game) {
    const engine::Analysis analysis =
        engine::Engine().prove_outcome(game, engine::make_node_limit(nodes_per_position_));
    node_count_ += analysis.node_count;
    return to_puzzle(game, analysis.get_best_variation());
}

std::optional<Puzzle> PuzzleSolver::verify_grade(const Puzzle& puzzle) {
    engine::Position position(puzzle.game);
    engine::SearchBudget budget(std::nullopt, max_verification_nodes, nullptr);
    engine::DistanceSolver solver(position, budget);
    const int grade = get_grade_for_length(puzzle.moves_to_five);
    const std::optional<engine::Variation> shortest = solver.find_shortest_win(
        puzzle.moves_to_five <= engine::max_exact_distance ? puzzle.moves_to_five
                                                           : max_win_lengths[grade - 2]);
    node_count_ += budget.get_node_count() / solver_nodes_per_search_node;
    if (solver.is_aborted()) {
        return std::nullopt;
    }
    Puzzle verified = puzzle;
    if (shortest) {
        verified.solution = engine::to_points(position, *shortest);
        verified.moves_to_five = count_winner_moves(verified.solution);
    } else if (has_shorter_ending(puzzle, position, solver)) {
        return std::nullopt;
    }
    return verified;
}

MoveAssessment assess_move(Game game, Point move) {
    game.play(move);
    if (game.is_over()) {
        return {game.result().ending == Ending::five ? Outcome::win : Outcome::unknown, {}};
    }
    const engine::Analysis analysis =
        engine::Engine().analyze_position(game, engine::make_node_limit(assessment_node_limit));
    const engine::PrincipalVariation& defense = analysis.get_best_variation();
    if (defense.outcome == Outcome::unknown) {
        return {Outcome::unknown, {defense.moves.front()}, analysis.node_count};
    }
    return {defense.outcome == Outcome::loss ? Outcome::win : Outcome::loss, defense.moves,
            analysis.node_count};
}

} // namespace gomoku::coach
