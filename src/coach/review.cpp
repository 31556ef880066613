// Builds a review's win probabilities and findings from the results of its searches.
#include "gomoku/coach/review.hpp"

#include "gomoku/coach/review_search.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace gomoku::coach {
namespace {

using engine::Outcome;

constexpr std::size_t max_unproved_variation_length = 8; // moves

// For the side to move. After any move from a lost position, the opponent still has a proved win.
int get_win_percent(const ReviewSearch& search, std::size_t index) {
    const std::vector<ReviewedPosition>& positions = search.get_positions();
    const bool follows_loss = index > search.get_first_searched_index() &&
                              positions[index - 1].best.outcome == Outcome::loss;
    return follows_loss ? 100 : compute_win_percent(positions[index].best);
}

// Returns the number of the loser's first move after which the win is proved in every position,
// or std::nullopt if that is a preset move.
std::optional<int> find_losing_move(const ReviewSearch& search, Stone winner,
                                    std::size_t preset_move_count) {
    const std::vector<ReviewedPosition>& positions = search.get_positions();
    std::optional<int> move_number;
    for (std::size_t index = positions.size(); winner != Stone::none && index-- > 0;) {
        if (index < search.get_first_searched_index()) {
            return std::nullopt; // an earlier position may be proved too
        }
        const bool is_winner_to_move = positions[index].game.to_move() == winner;
        if (get_win_percent(search, index) != (is_winner_to_move ? 100 : 0)) {
            break;
        }
        if (is_winner_to_move && index > 0) {
            move_number = static_cast<int>(index);
        }
    }
    const bool is_preset =
        move_number && static_cast<std::size_t>(*move_number) <= preset_move_count;
    return is_preset ? std::nullopt : move_number;
}

// An unproved variation is truncated. Its VCF threats need further searches, which are skipped if
// the review was stopped.
ExplainedVariation explain_best_variation(const ReviewSearch& search, std::size_t index,
                                          engine::Engine& engine) {
    const ReviewedPosition& position = search.get_positions()[index];
    std::vector<Point> moves = position.best.moves;
    if (position.best.outcome == Outcome::unknown) {
        moves.resize(std::min(moves.size(), max_unproved_variation_length));
        if (search.is_stopped()) {
            return {explain_shapes(position.game, moves.front()), moves};
        }
    }
    return {explain_variation(position.game, position.best, engine), moves};
}

Finding build_finding(const ReviewSearch& search, std::size_t index, FindingKind kind,
                      engine::Engine& engine) {
    const ReviewedPosition& before = search.get_positions()[index];
    const ReviewedPosition& after = search.get_positions()[index + 1];
    Finding finding;
    finding.kind = kind;
    finding.move_number = static_cast<int>(index) + 1;
    finding.mover = before.game.to_move();
    finding.played_move = after.game.moves().back();
    finding.foul =
        detect_foul(before.game.board(), finding.played_move, finding.mover, before.game.rule());
    finding.percent_before = get_win_percent(search, index);
    finding.percent_after = 100 - get_win_percent(search, index + 1);
    const bool has_no_better_move =
        before.best.outcome == Outcome::loss && kind != FindingKind::quicker_loss;
    if (!has_no_better_move && before.best.moves.front() != finding.played_move) {
        finding.better_variation = explain_best_variation(search, index, engine);
    }
    if (!after.game.is_over() && after.best.outcome != Outcome::loss) {
        finding.refutation = explain_best_variation(search, index + 1, engine);
    }
    return finding;
}

} // namespace

Review review_game(const Game& game, const ReviewOptions& options) {
    engine::Engine engine;
    ReviewSearch search(game, options, engine);
    search.run_passes();
    const std::vector<ReviewedPosition>& positions = search.get_positions();
    Review review;
    review.losing_move = find_losing_move(search, game.result().winner, options.preset_move_count);
    review.black_win_percents.resize(positions.size());
    for (std::size_t index = search.get_first_searched_index(); index < positions.size(); ++index) {
        const int percent = get_win_percent(search, index);
        review.black_win_percents[index] =
            positions[index].game.to_move() == Stone::black ? percent : 100 - percent;
        if (review.losing_move == static_cast<int>(index) + 1) {
            review.findings.push_back(
                build_finding(search, index, FindingKind::losing_move, engine));
        } else if (const std::optional<FindingKind> kind = search.get_verified_finding(index)) {
            review.findings.push_back(build_finding(search, index, *kind, engine));
        }
    }
    review.is_complete = !search.is_stopped();
    review.node_count = search.get_node_count();
    return review;
}

} // namespace gomoku::coach
