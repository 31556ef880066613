#include "gomoku/coach/blunder_check.hpp"

#include <atomic>
#include <cstdint>
#include <optional>

namespace gomoku::coach {
namespace {

// The search for the reply delays every move, so its limit is low. The search for a defense has a
// higher limit, so that there is no warning when the other moves lose too.
constexpr std::uint64_t reply_node_limit = 150'000;
constexpr std::uint64_t defense_node_limit = 300'000;

} // namespace

bool overlooks_obvious_threat(int moves_to_five, const engine::PrincipalVariation& best_defense) {
    return moves_to_five <= max_obvious_win_distance &&
           best_defense.moves_to_five > moves_to_five + 1;
}

std::optional<Blunder> detect_blunder(const Game& game, Point move,
                                      const std::atomic<bool>* stop_flag) {
    Game next_position = game;
    next_position.play(move);
    if (next_position.is_over()) {
        return std::nullopt;
    }
    engine::Engine engine;
    const engine::PrincipalVariation reply =
        engine
            .analyze_position(next_position, engine::make_node_limit(reply_node_limit),
                              {stop_flag, {}})
            .get_best_variation();
    if (reply.outcome != engine::Outcome::win) {
        return std::nullopt;
    }
    const engine::PrincipalVariation best_defense =
        engine.analyze_position(game, engine::make_node_limit(defense_node_limit), {stop_flag, {}})
            .get_best_variation();
    const bool is_already_lost = best_defense.outcome == engine::Outcome::loss;
    if ((is_already_lost && !overlooks_obvious_threat(reply.moves_to_five, best_defense)) ||
        best_defense.moves.front() == move) {
        return std::nullopt;
    }
    return Blunder{explain_variation(next_position, reply, engine), is_already_lost};
}

} // namespace gomoku::coach
