// Generates the opening book, and prints it as src/engine/book_entries.cpp.
// See docs/internals/training.md.
#include "gomoku/engine/book.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/rule_names.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <future>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

// Up to this many stones, the book compares every move near the center: the 26 openings.
constexpr int opening_stone_count = 3;
// The preferred openings are extended by this many plies.
constexpr int extension_ply_count = 2;
// A move enters the book if its win probability is within this of the best move's.
constexpr double probability_tolerance = 0.04;

struct BookNode {
    Game game;
    double win_probability; // for the side to move
    std::vector<Point> replies;
};

Game play_on_copy(Game game, Point move) {
    game.play(move);
    return game;
}

// The second stone is adjacent to the first, and the third is at most two points from it.
std::vector<Point> list_central_moves(const Game& game) {
    const int radius = game.board().stones();
    const Point center = game.board().centre();
    std::vector<Point> moves;
    for (int down = -radius; down <= radius; ++down) {
        for (int right = -radius; right <= radius; ++right) {
            if (const Point move = step(center, {down, right}, 1); game.is_legal(move)) {
                moves.push_back(move);
            }
        }
    }
    return moves;
}

class BookBuilder {
public:
    BookBuilder(Rule rule, std::uint64_t node_limit) : limits_(make_node_limit(node_limit)) {
        const Game empty(Board(), rule);
        expand_node(play_on_copy(empty, empty.board().centre()));
    }

    const std::deque<BookNode>& get_nodes() const { return nodes_; }

private:
    // Returns the node for this position, up to symmetry, and creates it if there is none.
    const BookNode& find_or_add_node(const Game& game) {
        for (const BookNode& node : nodes_) {
            if (!find_matching_symmetries(game, node.game.moves()).empty()) {
                return node;
            }
        }
        BookNode node = game.board().stones() < opening_stone_count ? compare_moves(game)
                                                                    : search_position(game);
        std::cerr << std::string(get_rule_names(game.rule()).name) + " " +
                         format_move_string(game.moves()) + " " +
                         std::to_string(node.win_probability) + "\n";
        return nodes_.emplace_back(std::move(node));
    }

    BookNode search_position(const Game& game) {
        const PrincipalVariation variation =
            engine_.search_position(game, limits_).get_best_variation();
        return {game, compute_win_probability(variation.score), {variation.moves.front()}};
    }

    BookNode compare_moves(const Game& game) {
        const auto evaluate_move = [&](Point move) {
            return 1 - find_or_add_node(play_on_copy(game, move)).win_probability;
        };
        BookNode node = {game, 0, {}};
        const std::vector<Point> moves = list_central_moves(game);
        for (const Point move : moves) {
            node.win_probability = std::max(node.win_probability, evaluate_move(move));
        }
        std::copy_if(moves.begin(), moves.end(), std::back_inserter(node.replies), [&](Point move) {
            return evaluate_move(move) >= node.win_probability - probability_tolerance;
        });
        return node;
    }

    void expand_node(const Game& game) {
        const BookNode& node = find_or_add_node(game);
        const int stone_count = game.board().stones();
        if (stone_count < opening_stone_count + extension_ply_count) {
            // Black needs a reply to both second moves, whichever one White prefers.
            for (const Point move : stone_count == 1 ? list_central_moves(game) : node.replies) {
                expand_node(play_on_copy(node.game, move));
            }
        }
    }

    Engine engine_;
    SearchLimits limits_;
    std::deque<BookNode> nodes_; // a deque keeps references valid while nodes are added
};

std::string generate_entries(Rule rule, std::uint64_t node_limit) {
    const BookBuilder builder(rule, node_limit);
    std::string entries;
    for (const BookNode& node : builder.get_nodes()) {
        entries += "    {Rule::" + std::string(get_rule_names(rule).name) + ", \"" +
                   format_move_string(node.game.moves()) + "\", \"" +
                   format_move_string(node.replies) + "\"},\n";
    }
    return entries;
}

void print_book(std::uint64_t node_limit) {
    std::vector<std::future<std::string>> futures;
    for (const RuleName& name : rule_names) {
        futures.push_back(std::async(std::launch::async, generate_entries, name.rule, node_limit));
    }
    std::cout << "// Generated by tools/book, at " << node_limit << " nodes per position.\n"
              << "#include \"gomoku/engine/book.hpp\"\n\n"
                 "#include <iterator>\n#include <vector>\n\n"
                 "namespace gomoku::engine {\nnamespace {\n\n"
                 "constexpr BookEntry entry_table[] = {\n";
    for (std::future<std::string>& future : futures) {
        std::cout << future.get();
    }
    std::cout << "};\n\n} // namespace\n\n"
                 "const std::vector<BookEntry>& get_book_entries() {\n"
                 "    static const std::vector<BookEntry> entries(std::begin(entry_table), "
                 "std::end(entry_table));\n"
                 "    return entries;\n}\n\n} // namespace gomoku::engine\n";
}

} // namespace
} // namespace gomoku::engine

int main(int argc, char** argv) {
    const std::uint64_t node_limit = argc == 2 ? std::strtoull(argv[1], nullptr, 10) : 0;
    if (node_limit == 0) {
        std::cerr << "Usage: book NODES > book_entries.cpp\n";
        return 2;
    }
    gomoku::engine::print_book(node_limit);
    return 0;
}
