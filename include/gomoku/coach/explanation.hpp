// Explains a move. Every field comes from the board or from a proof, never from an estimate.
#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/game/renju.hpp"
#include "gomoku/game/shapes.hpp"

#include <optional>
#include <vector>

namespace gomoku::coach {

// An open three or a stronger shape, and its stones in order along the line.
struct ShapeInstance {
    Shape shape = Shape::dead;
    std::vector<Point> stones;
};

// The only point that stops a four, which Renju forbids to Black.
struct ForbiddenReply {
    Point point;
    Foul foul = Foul::none;
};

struct MoveExplanation {
    Point move;
    Stone mover = Stone::none;

    // From the board
    std::vector<ShapeInstance> created_shapes;   // strongest first
    std::vector<ShapeInstance> blocked_shapes;   // the opponent's, before the move
    std::vector<ShapeInstance> prevented_shapes; // the opponent's double threat on this point
    std::optional<ForbiddenReply> forbidden_reply;

    // From a proof
    engine::Outcome outcome = engine::Outcome::unknown;
    int moves_to_five = 0; // the winner needs at most this many stones
    bool is_exact = false; // and no fewer
    bool is_vcf = false;   // the mover wins by continuous fours
    // VCFs (victories by continuous fours), with both sides' moves:
    std::vector<Point> threatened_vcf; // the mover's, if the opponent ignores the move
    std::vector<Point> prevented_vcf;  // the opponent's, which this move refutes

    // Returns the stones of the shapes, and the forbidden reply.
    std::vector<Point> get_highlighted_points() const;
};

// Explains `move` by the side to move from the board alone, without a search.
MoveExplanation explain_shapes(const Game& game, Point move);

// Explains the first move of `variation`, from Engine::analyze_position(), and adds what can be
// proved.
MoveExplanation explain_variation(const Game& game, const engine::PrincipalVariation& variation,
                                  engine::Engine& engine);

} // namespace gomoku::coach
