// The engine's part in the Soosõrv opening of Renju, in the steps that Yixin-Board requests.
//
// One player places three stones. The other may swap colors. White plays the fourth move and
// declares a count N. Black may swap. Black offers N different fifth moves, and White picks one.
#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/gomocup/codec.hpp"

#include <random>
#include <string>
#include <vector>

namespace gomoku::gomocup {

class SoosorvPlayer {
public:
    static constexpr int max_offer_count = 8;

    explicit SoosorvPlayer(unsigned seed) : random_engine_(seed) {}

    // Returns the reply lines for `step`, 1 to 6. `numbers` are the request's arguments: N in steps
    // 4 and 5, then two per stone. `limits` apply to each of at most two searches. Throws
    // ProtocolError.
    std::vector<std::string> handle_step(int step, IntegerList numbers, const Game& empty_game,
                                         const engine::SearchLimits& limits,
                                         const engine::SearchControl& control);

private:
    std::vector<std::string> propose_opening(Game game);
    std::string declare_fourth_move(Game game, const engine::SearchLimits& limits,
                                    const engine::SearchControl& control);
    // Returns at most `count` moves, best first. No two give congruent positions.
    std::vector<engine::PrincipalVariation> rank_fifth_moves(const Game& game, int count,
                                                             const engine::SearchLimits& limits,
                                                             const engine::SearchControl& control);
    Point select_fifth_move(const Game& game, const std::vector<Point>& offers,
                            engine::SearchLimits limits, const engine::SearchControl& control);

    std::mt19937 random_engine_;
    engine::Engine engine_;
};

} // namespace gomoku::gomocup
