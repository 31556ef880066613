#include "gomoku/ui/describe.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/game/renju.hpp"
#include "gomoku/messages/game.hpp"

#include <cstdlib>
#include <limits>
#include <string>

namespace gomoku {
namespace {

const Message& select_foul_message(Foul foul) {
    switch (foul) {
    case Foul::overline: return text::overline;
    case Foul::double_four: return text::double_four;
    default: return text::double_three;
    }
}

const Message& select_result_message(Result result) {
    switch (result.ending) {
    case Ending::five: return text::wins_by_five;
    case Ending::foul: return text::wins_by_foul;
    case Ending::resignation: return text::wins_by_resignation;
    case Ending::no_moves_left: return text::draw_by_no_moves;
    default: return result.winner == Stone::none ? text::draw_by_decision : text::wins_by_decision;
    }
}

} // namespace

std::string get_color_name(Stone stone, Language language) {
    return translate(stone == Stone::black ? text::black : text::white, language);
}

std::string get_rule_label(Rule rule, Language language) {
    if (rule == Rule::renju) {
        return translate(text::renju, language);
    }
    return translate(rule == Rule::standard ? text::standard : text::freestyle, language);
}

std::string format_foul_name(Foul foul, Language language) {
    return translate(select_foul_message(foul), language);
}

std::string format_point(Point point) {
    return std::to_string(point.row + 1) + " " + std::to_string(point.column + 1) + " (" +
           point_name(point) + ")";
}

std::string format_example_point(const Game& game) {
    const Point center = game.board().centre();
    Point nearest = center;
    int min_distance = std::numeric_limits<int>::max();
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            const int distance = std::abs(row - center.row) + std::abs(column - center.column);
            if (distance < min_distance && game.is_legal({row, column})) {
                min_distance = distance;
                nearest = {row, column};
            }
        }
    }
    return format_point(nearest);
}

std::string format_last_move(const Game& game, Language language) {
    return translate(text::move_played, language,
                     {std::to_string(game.moves().size()),
                      get_color_name(opponent(game.to_move()), language),
                      format_point(game.moves().back())});
}

std::string format_result(Result result, Language language) {
    return translate(select_result_message(result), language,
                     {get_color_name(result.winner, language),
                      get_color_name(opponent(result.winner), language)});
}

std::string format_illegal_move(const Game& game, Point point, Language language) {
    if (game.is_over()) {
        return translate(text::game_is_over, language);
    }
    const Board& board = game.board();
    const std::string example = format_example_point(game);
    if (!board.contains(point)) {
        return translate(text::point_out_of_bounds, language,
                         {std::to_string(board.size()), example});
    }
    if (!board.is_free(point)) {
        return translate(text::point_occupied, language, {format_point(point), example});
    }
    const Foul foul = detect_foul(board, point, game.to_move(), game.rule());
    return translate(text::point_forbidden, language,
                     {point_name(point), format_foul_name(foul, language), example});
}

} // namespace gomoku
