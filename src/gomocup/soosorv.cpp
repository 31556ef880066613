#include "gomoku/gomocup/soosorv.hpp"

#include "gomoku/gomocup/position_key.hpp"
#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/gomocup/swap2_handler.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <set>
#include <string>
#include <vector>

namespace gomoku::gomocup {
namespace {

constexpr std::size_t stones_before_offers = 4;

std::string format_message(const std::string& text) {
    return "MESSAGE SOOSORV " + text;
}

// Removes N from the front of `numbers`.
int pop_offer_count(IntegerList& numbers) {
    if (numbers.size() % 2 == 0 || numbers.front() < 1 ||
        numbers.front() > SoosorvPlayer::max_offer_count) {
        throw ProtocolError(
            "invalid fifth move count " +
            (numbers.size() % 2 == 0 ? "(missing)" : std::to_string(numbers.front())) +
            ": expected 1 to " + std::to_string(SoosorvPlayer::max_offer_count));
    }
    const auto count = static_cast<int>(numbers.front());
    numbers.erase(numbers.begin());
    return count;
}

void check_stone_count(int step, std::size_t count) {
    const std::size_t min_count = step <= 3 ? 3 : stones_before_offers + (step == 6 ? 1 : 0);
    const std::size_t max_count =
        step == 6 ? stones_before_offers + SoosorvPlayer::max_offer_count : min_count;
    if (count < min_count || count > max_count) {
        throw ProtocolError("invalid stone count " + std::to_string(count) + " for step " +
                            std::to_string(step) + ": expected " + std::to_string(min_count) +
                            (max_count == min_count ? "" : " to " + std::to_string(max_count)));
    }
}

// Returns the empty points, in ascending distance from the first stone.
std::vector<Point> list_free_points(const Game& game) {
    std::vector<Point> points;
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.board().is_free({row, column})) {
                points.push_back({row, column});
            }
        }
    }
    const auto get_distance = [first = game.moves().front()](Point point) {
        return std::max(std::abs(point.row - first.row), std::abs(point.column - first.column));
    };
    std::stable_sort(points.begin(), points.end(), [&](Point left, Point right) {
        return get_distance(left) < get_distance(right);
    });
    return points;
}

} // namespace

std::vector<std::string> SoosorvPlayer::handle_step(int step, IntegerList numbers,
                                                    const Game& empty_game,
                                                    const engine::SearchLimits& limits,
                                                    const engine::SearchControl& control) {
    if (step == 1) {
        return propose_opening(empty_game);
    }
    const int offer_count = step == 4 || step == 5 ? pop_offer_count(numbers) : 0;
    std::vector<Point> stones = parse_distinct_points(numbers, empty_game.board().size());
    check_stone_count(step, stones.size());
    Game game = empty_game;
    for (; !stones.empty() && game.moves().size() < stones_before_offers;
         stones.erase(stones.begin())) {
        game.play(stones.front());
    }
    switch (step) {
    // Black has the last choice of color, which is never a disadvantage.
    case 2: return {format_message("SWAP1 YES")};
    case 3: return {declare_fourth_move(game, limits, control)};
    case 6:
        return {format_message(
            "MOVE5C " + format_yixin_point(select_fifth_move(game, stones, limits, control)))};
    default: break;
    }
    const std::vector<engine::PrincipalVariation> offers =
        rank_fifth_moves(game, offer_count, limits, control);
    if (static_cast<int>(offers.size()) < offer_count) {
        throw ProtocolError("invalid fifth move count " + std::to_string(offer_count) +
                            ": the position has " + std::to_string(offers.size()) +
                            " distinct moves");
    }
    if (step == 4) {
        return {format_message(offers.back().score < 0 ? "SWAP2 YES" : "SWAP2 NO")};
    }
    std::vector<std::string> lines = {format_message("MOVE5 REFRESH")};
    for (const engine::PrincipalVariation& offer : offers) {
        lines.push_back(format_message("MOVE5 " + format_yixin_point(offer.moves.front())));
    }
    lines.push_back(format_message("MOVE5 DONE"));
    return lines;
}

// One of the 26 openings: the center, then a point of the central 3x3, then one of the 5x5.
std::vector<std::string> SoosorvPlayer::propose_opening(Game game) {
    game.play(game.board().centre());
    for (const unsigned free_count : {3U * 3 - 1, 5U * 5 - 2}) {
        game.play(list_free_points(game).at(random_engine_() % free_count));
    }
    return format_yixin_moves("SOOSORV", game.moves(), 1);
}

// The opponent chooses a color next, so N is the count whose worst offer is the most balanced.
std::string SoosorvPlayer::declare_fourth_move(Game game, const engine::SearchLimits& limits,
                                               const engine::SearchControl& control) {
    const Point move = engine_.find_best_move(game, limits, control);
    game.play(move);
    const std::vector<engine::PrincipalVariation> offers =
        rank_fifth_moves(game, max_offer_count, limits, control);
    const auto most_balanced = std::min_element(
        offers.begin(), offers.end(),
        [](const engine::PrincipalVariation& left, const engine::PrincipalVariation& right) {
            return std::abs(left.score) < std::abs(right.score);
        });
    return format_message("MOVE4 " + format_yixin_point(move) + " " +
                          std::to_string(most_balanced - offers.begin() + 1));
}

std::vector<engine::PrincipalVariation>
SoosorvPlayer::rank_fifth_moves(const Game& game, int count, const engine::SearchLimits& limits,
                                const engine::SearchControl& control) {
    // In a symmetrical position, moves come in equivalent pairs.
    std::vector<engine::PrincipalVariation> candidates =
        engine_.search_position(game, limits, control, 2 * count).variations;
    // A search that was stopped early ranks too few.
    const int lowest_score = candidates.back().score;
    for (const Point point : list_free_points(game)) {
        candidates.push_back({{point}, lowest_score});
    }
    std::vector<engine::PrincipalVariation> offers;
    std::set<std::string> position_keys;
    for (const engine::PrincipalVariation& candidate : candidates) {
        Board board = game.board();
        board.set(candidate.moves.front(), Stone::black);
        if (static_cast<int>(offers.size()) < count &&
            position_keys.insert(compute_position_key(board)).second) {
            offers.push_back(candidate);
        }
    }
    return offers;
}

Point SoosorvPlayer::select_fifth_move(const Game& game, const std::vector<Point>& offers,
                                       engine::SearchLimits limits,
                                       const engine::SearchControl& control) {
    if (limits.move_time) {
        *limits.move_time /= static_cast<int>(offers.size());
    }
    if (limits.nodes) {
        limits.nodes = *limits.nodes / offers.size() + 1;
    }
    Point selected = offers.front();
    int best_score = std::numeric_limits<int>::min();
    for (const Point offer : offers) {
        Game next = game;
        next.play(offer);
        const int score = engine_.search_position(next, limits, control).get_best_variation().score;
        if (score > best_score) {
            best_score = score;
            selected = offer;
        }
    }
    return selected;
}

} // namespace gomoku::gomocup
