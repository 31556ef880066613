// For a seed, the engine plays a weaker copy of itself from one of the Renju openings. The game is
// then undone from its five, two moves at a time, while the win can be proved. Each such position
// is a candidate, and the wins get longer, so most games have candidates of most grades.
#include "gomoku/coach/puzzle_generator.hpp"

#include "gomoku/coach/opening_names.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/symmetry.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <optional>
#include <random>
#include <vector>

namespace gomoku::coach {
namespace {

// The two engines of the self-play game. More nodes give stronger games, but take longer.
constexpr std::uint64_t stronger_node_limit = 600;
constexpr std::uint64_t weaker_node_limit = 250;
constexpr engine::Score stronger_evaluation_noise = engine::score_scale / 2;
constexpr engine::Score weaker_evaluation_noise = engine::score_scale;

// Boards with fewer stones look artificial and repeat across seeds. Fuller ones are hard to read.
constexpr int min_stone_count = 12;
constexpr int max_move_count = 80;
constexpr int max_win_length = 12; // in the winner's moves

constexpr std::uint64_t nodes_per_position = 15'000;
constexpr std::uint64_t puzzle_node_budget = 300'000; // then the best candidate is used

// Only a win within these limits counts as missed.
constexpr std::uint64_t nodes_per_played_position = 2'000;
constexpr int max_missed_win_length = 7;
constexpr std::uint64_t missed_win_node_budget = 80'000;

// With a four of either side on the board, the next move is forced, so the position is no puzzle.
bool has_four(const Game& game) {
    const engine::Position position(game);
    return position.get_threat_count(engine::black, engine::Threat::five) +
               position.get_threat_count(engine::white, engine::Threat::five) >
           0;
}

// Returns 0 if `puzzle` matches `grade`, and more for a worse match.
int compute_penalty(const Puzzle& puzzle, int grade) {
    const TacticCounts tactics = count_tactics(puzzle.game, puzzle.solution);
    const int length = puzzle.moves_to_five;
    const bool defects[] = {
        length > max_win_length,
        // The length is mostly due to the defender's delaying fours.
        4 * tactics.forced_block_count > length - 1,
        grade == grade_count && (tactics.other_count == 0 || tactics.four_count < 2),
    };
    return 2 * std::abs(get_grade_for_length(length) - grade) +
           static_cast<int>(std::count(std::begin(defects), std::end(defects), true));
}

class PuzzleGenerator {
public:
    PuzzleGenerator(unsigned seed, Rule rule)
        : random_engine_(seed), rule_(rule), grade_(get_grade_for_seed(seed)) {}

    Puzzle find_puzzle() {
        while (!best_puzzle_ || (min_penalty_ > 0 && !is_budget_exhausted())) {
            search_backward(play_game());
        }
        return *best_puzzle_;
    }

private:
    bool is_budget_exhausted() const {
        return self_play_node_count_ + solver_.get_node_count() >= puzzle_node_budget;
    }
    // The C++ standard specifies the output of std::mt19937, but not that of the distributions.
    unsigned generate_number() { return static_cast<unsigned>(random_engine_()); }

    // Without random moves, the engine repeats the same game from an opening.
    void play_random_moves(Game& game) {
        constexpr int max_offset = 2;
        constexpr int random_move_count = 4; // with two, 200 seeds still repeat a puzzle
        const auto generate_offset = [&] {
            return static_cast<int>(generate_number() % (2 * max_offset + 1)) - max_offset;
        };
        for (const int stone_count = game.board().stones() + random_move_count;
             game.board().stones() < stone_count;) {
            const Point point =
                step(game.board().centre(), {generate_offset(), generate_offset()}, 1);
            if (game.is_legal(point)) {
                game.play(point);
            }
        }
    }

    Game play_game() {
        const auto opening = static_cast<int>(generate_number() % opening_count);
        const auto symmetry = static_cast<int>(generate_number() % engine::symmetry_count);
        const Stone stronger_color = generate_number() % 2 == 0 ? Stone::black : Stone::white;
        engine::Engine stronger({stronger_evaluation_noise, generate_number()});
        engine::Engine weaker({weaker_evaluation_noise, generate_number()});
        Game game = make_opening_game(opening, symmetry, rule_);
        play_random_moves(game);
        while (!game.is_over() && game.board().stones() < max_move_count) {
            const bool is_stronger = game.to_move() == stronger_color;
            const std::uint64_t node_limit = is_stronger ? stronger_node_limit : weaker_node_limit;
            game.play((is_stronger ? stronger : weaker)
                          .find_best_move(game, engine::make_node_limit(node_limit), {}));
            self_play_node_count_ += node_limit;
        }
        return game;
    }

    void search_backward(Game game) {
        if (game.result().ending != Ending::five) {
            return;
        }
        game.undo();
        while (game.board().stones() - 2 >= min_stone_count && min_penalty_ > 0) {
            game.undo();
            game.undo();
            if (has_four(game)) {
                continue;
            }
            std::optional<Puzzle> puzzle = solver_.find_win(game);
            if (!puzzle || get_grade_for_length(puzzle->moves_to_five) > grade_ + 1) {
                return;
            }
            if (compute_penalty(*puzzle, grade_) < min_penalty_) {
                puzzle = solver_.verify_grade(*puzzle);
            }
            if (puzzle && compute_penalty(*puzzle, grade_) < min_penalty_) {
                min_penalty_ = compute_penalty(*puzzle, grade_);
                best_puzzle_ = puzzle;
            }
            if (is_budget_exhausted() && best_puzzle_) {
                return;
            }
        }
    }

    std::mt19937 random_engine_;
    Rule rule_;
    int grade_;
    PuzzleSolver solver_{nodes_per_position};
    std::uint64_t self_play_node_count_ = 0;
    std::optional<Puzzle> best_puzzle_;
    int min_penalty_ = std::numeric_limits<int>::max();
};

} // namespace

int get_grade_for_seed(unsigned seed) {
    return static_cast<int>(seed % grade_count + grade_count - 1) % grade_count + 1;
}

unsigned find_seed_for_grade(int grade, unsigned seed) {
    while (get_grade_for_seed(seed) != grade) {
        ++seed;
    }
    return seed;
}

Puzzle generate_puzzle(unsigned seed, Rule rule) {
    return PuzzleGenerator(seed, rule).find_puzzle();
}

MissedWinSearch::MissedWinSearch() : solver_(nodes_per_played_position) {}

bool MissedWinSearch::is_budget_exhausted() const {
    return solver_.get_node_count() + assessment_node_count_ >= missed_win_node_budget;
}

std::optional<Puzzle> MissedWinSearch::find_missed_win(const Game& game,
                                                       const std::vector<Stone>& colors,
                                                       std::size_t preset_move_count) {
    std::vector<Puzzle> wins;
    const std::uint64_t max_solver_node_count = solver_.get_node_count() + missed_win_node_budget;
    for (Game earlier = game; solver_.get_node_count() < max_solver_node_count && earlier.undo();) {
        const bool has_next_move = earlier.moves().size() < game.moves().size();
        if (!has_next_move || earlier.moves().size() < preset_move_count ||
            !is_one_of(earlier.to_move(), colors) || has_four(earlier)) {
            continue;
        }
        const std::optional<Puzzle> win = solver_.find_win(earlier);
        if (win && win->moves_to_five <= max_missed_win_length) {
            wins.push_back(*win);
        }
    }
    std::stable_sort(wins.begin(), wins.end(), [](const Puzzle& left, const Puzzle& right) {
        return left.moves_to_five < right.moves_to_five;
    });
    const std::uint64_t max_assessment_node_count = assessment_node_count_ + missed_win_node_budget;
    for (const Puzzle& win : wins) {
        const Point played_move = game.moves()[win.game.moves().size()];
        if (played_move == win.solution.front() ||
            assessment_node_count_ >= max_assessment_node_count) {
            continue;
        }
        const MoveAssessment assessment = assess_move(win.game, played_move);
        assessment_node_count_ += assessment.node_count;
        if (assessment.outcome == engine::Outcome::win) {
            continue;
        }
        if (std::optional<Puzzle> puzzle = solver_.verify_grade(win)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace gomoku::coach
