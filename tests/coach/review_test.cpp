// The review's findings.
#include "gomoku/coach/review.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <atomic>
#include <cstddef>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

using namespace gomoku;
using namespace gomoku::coach;
using namespace gomoku::test;

namespace {

Review run_quick_review(const Game& game) {
    ReviewOptions options;
    options.node_limit = 300;
    return review_game(game, options);
}

// On this 5x5 board each side can make five only in its own row, so no proof depends on the
// evaluation.
Game make_small_game(const std::string& moves) {
    const BoardDiagram diagram({"X X X . .", //
                                "O O O . .", //
                                "X O X X O", //
                                "O X O O X", //
                                "X O X . O"},
                               5);
    Game game(diagram.board);
    const std::vector<Point> points = parse_move_string(moves).value();
    for (const Point move : points) {
        game.play(move);
    }
    return game;
}

const Finding& get_finding(const Review& review, int move_number) {
    for (const Finding& finding : review.findings) {
        if (finding.move_number == move_number) {
            return finding;
        }
    }
    throw std::runtime_error("no finding on move " + std::to_string(move_number));
}

Game undo_to_move(Game game, std::size_t move_count) {
    while (game.moves().size() > move_count) {
        game.undo();
    }
    return game;
}

void require_valid_variation(Game game, const std::optional<ExplainedVariation>& variation) {
    if (!variation) {
        return;
    }
    const Stone mover = game.to_move();
    for (const Point move : variation->moves) {
        REQUIRE_FALSE(game.is_over());
        REQUIRE(game.is_legal(move));
        game.play(move);
    }
    if (variation->explanation.outcome != engine::Outcome::unknown) {
        REQUIRE(game.result().ending == Ending::five);
        REQUIRE((game.result().winner == mover) ==
                (variation->explanation.outcome == engine::Outcome::win));
    }
}

// Applies the definition of the losing move to the win probabilities in `review`.
std::optional<int> find_reference_losing_move(const Game& game, const Review& review) {
    const Stone winner = game.result().winner;
    for (std::size_t move = 1; winner != Stone::none && move <= game.moves().size(); ++move) {
        bool stays_proved = undo_to_move(game, move - 1).to_move() != winner;
        for (std::size_t later = move; later <= game.moves().size(); ++later) {
            stays_proved &= review.black_win_percents[later] == (winner == Stone::black ? 100 : 0);
        }
        if (stays_proved) {
            return static_cast<int>(move);
        }
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("The losing move is the one after which the win stays proved") {
    // White ignores the four, Black misses the five, and White ignores the four again.
    const Review review = run_quick_review(make_small_game("d1d5d2e2e1"));
    CHECK(review.losing_move == 4);
    CHECK(get_finding(review, 2).kind == FindingKind::mistake);
    CHECK(get_finding(review, 3).kind == FindingKind::missed_win);
    CHECK(format_move_string(get_finding(review, 3).better_variation.value().moves) == "e1");
    CHECK(get_finding(review, 4).kind == FindingKind::losing_move);
    CHECK(get_finding(review, 4).better_variation.value().explanation.blocked_shapes.at(0).shape ==
          Shape::four);
    CHECK(format_move_string(get_finding(review, 4).refutation.value().moves) == "e1");
}

TEST_CASE("A game without a loser, or without a proof, has no losing move") {
    CHECK_FALSE(run_quick_review(make_small_game("d1e1d2e2d5")).losing_move);
    Game lost_game = make_small_game("d1d5");
    CHECK_FALSE(run_quick_review(lost_game).losing_move);
    lost_game.declare_result({Ending::resignation, Stone::black});
    CHECK(run_quick_review(lost_game).losing_move == 2);

    Game open_game = make_game("h8i9");
    open_game.declare_result({Ending::resignation, Stone::white});
    CHECK_FALSE(run_quick_review(open_game).losing_move);
}

TEST_CASE("An obvious win that is missed or allowed is a finding even if the result is the same") {
    // Black has an open four, and plays elsewhere.
    const Review slower_win = run_quick_review(make_game("h8a1i8a3j8a5k8a7h9a9l8"));
    CHECK(get_finding(slower_win, 9).kind == FindingKind::slower_win);
    // White cannot stop two open threes, but could have delayed the loss with fours.
    const Review quicker_loss = run_quick_review(make_game("f2a1h8a2i8a3h11o1i11o2j8o3j11o15k8"));
    CHECK(get_finding(quicker_loss, 14).kind == FindingKind::quicker_loss);
}

TEST_CASE("A move that wins as fast by a quiet continuation is not a missed win") {
    // Move 29, f8, wins in 6 by f2, which the alpha-beta search prunes. So does i5, by fours.
    ReviewOptions options;
    options.node_limit = 2000;
    options.preset_move_count = 28;
    const Review review = review_game(
        make_game("a7d2b3g7c6g4d5e6d7g6g5d6e8b5f6e4f5e5e7d8c7b7f4e2e3f3h5h6f8"), options);
    CHECK(review.black_win_percents[29] == 100);
    CHECK(review.findings.empty());
}

TEST_CASE("A review that is stopped before its second pass reports no unverified missed win") {
    // Move 7 misses an open four, and leaves Black ahead.
    const Game game = make_game("h8a1i8a15j8o1c13k8");
    std::atomic<bool> stop_flag{false};
    const auto stop_after_first_pass = [&](ReviewProgress progress) {
        stop_flag = progress.completed_count == progress.position_count;
    };
    CHECK(get_finding(review_game(game, {10, 6, nullptr, {}}), 7).kind == FindingKind::missed_win);
    CHECK(review_game(game, {10, 6, &stop_flag, stop_after_first_pass}).findings.empty());
}

TEST_CASE("Preset moves get no finding, and none of them is the losing move") {
    // White's move 6 ignores an open three.
    const Game game = make_game("h8h9i8i9j8a1k8l8g8");
    const std::size_t preset_move_count = GENERATE(range(0, 10));
    const Review review = review_game(game, {300, preset_move_count, nullptr, {}});
    for (const Finding& finding : review.findings) {
        CHECK(finding.move_number > static_cast<int>(preset_move_count));
    }
    CHECK(review.losing_move.has_value() == (preset_move_count < 6));
}

TEST_CASE("A forbidden move can be the losing move") {
    const Review review = run_quick_review(make_game("f8a1g8o1h6a15h7o15h8", Rule::renju));
    CHECK(review.losing_move == 9);
    CHECK(get_finding(review, 9).foul == Foul::double_three);
}

TEST_CASE("In seeded games the losing move matches its definition, and every variation is legal") {
    const auto [rule, size] = GENERATE(std::pair(Rule::freestyle, 22), std::pair(Rule::standard, 6),
                                       std::pair(Rule::renju, 15));
    std::mt19937 random_engine(size);
    Game game(Board(size), rule);
    while (!game.is_over() && game.moves().size() < 70) {
        game.play(pick_random_move(game, random_engine));
    }
    INFO(format_move_string(game.moves()));
    const Review review = run_quick_review(game);
    CHECK(review.losing_move == find_reference_losing_move(game, review));
    for (const Finding& finding : review.findings) {
        require_valid_variation(undo_to_move(game, finding.move_number - 1),
                                finding.better_variation);
        require_valid_variation(undo_to_move(game, finding.move_number), finding.refutation);
    }
}
