#include "self_play.hpp"

#include "gomoku/ai/greedy.hpp"
#include "gomoku/engine/openings.hpp"
#include "gomoku/engine/parameters.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <vector>

namespace gomoku::trainer {
namespace {

using namespace engine;

constexpr std::size_t max_game_length = 110; // a longer game is scored as a draw
constexpr Score max_opening_score = 2 * score_scale;
// Most positions that a search evaluates follow a poor move, so this percentage of moves also
// yields a sample with a poor move played instead.
constexpr unsigned exploration_percent = 25;

Rule select_rule(unsigned number) {
    return static_cast<Rule>(number % 3);
}

std::uint8_t to_cell_byte(Point point) {
    return static_cast<std::uint8_t>(point.row * board_size + point.column);
}

Sample make_sample(const Game& game, Point best) {
    Sample sample;
    sample.rule = game.rule();
    std::transform(game.moves().begin(), game.moves().end(), std::back_inserter(sample.moves),
                   to_cell_byte);
    sample.best_move = to_cell_byte(best);
    return sample;
}

// The search never evaluates a position that has an immediate result, a VCF or a four to block.
bool needs_evaluation(const Game& game) {
    Position position(game);
    return !find_immediate_result(position, 0) &&
           position.get_threat_count(get_opponent(position.get_side_to_move()), Threat::five) ==
               0 &&
           !VcfSearch(position, vcf_node_limit).find_win(0);
}

// An unfinished game counts as a draw.
std::uint8_t get_half_points(Stone side, const Game& game) {
    const Stone winner = game.result().winner;
    return winner == Stone::none ? 1 : (winner == side ? 2 : 0);
}

void add_results(std::vector<Sample>& samples, const Game& game) {
    for (Sample& sample : samples) {
        const Stone mover = sample.moves.size() % 2 == 0 ? Stone::black : Stone::white;
        sample.half_points = get_half_points(mover, game);
    }
}

class SelfPlayer {
public:
    SelfPlayer(const Weights& weights, Rule rule, std::uint64_t node_limit,
               std::mt19937& random_engine)
        : engine_({}, &weights), network_(weights, rule), limits_(make_node_limit(node_limit)),
          rule_(rule), random_engine_(random_engine) {}

    std::vector<Sample> play_game();

private:
    PrincipalVariation search_and_record(const Game& game, std::vector<Sample>& samples);
    void add_exploration_sample(Game game, std::vector<Sample>& samples);

    Engine engine_;
    NeuralNetwork network_;
    SearchLimits limits_;
    Rule rule_;
    std::mt19937& random_engine_;
};

PrincipalVariation SelfPlayer::search_and_record(const Game& game, std::vector<Sample>& samples) {
    PrincipalVariation variation = engine_.search_position(game, limits_).get_best_variation();
    Sample sample = make_sample(game, variation.moves.front());
    sample.score = static_cast<std::int16_t>(variation.score);
    if (variation.outcome == Outcome::loss) {
        sample.best_move.reset();
    }
    samples.push_back(sample);
    return variation;
}

void SelfPlayer::add_exploration_sample(Game game, std::vector<Sample>& samples) {
    const Position position(game);
    const auto evaluator = std::make_unique<Evaluator>(network_, position);
    const auto history = std::make_unique<MoveHistory>();
    MoveList list;
    MovePicker picker({position, *evaluator, *history, list},
                      find_forced_replies(position).value_or(position.get_free_cells()), no_cell);
    // Skips the best move and samples a later rank geometrically; the median is about the seventh.
    std::optional<PickedMove> move = picker.pick_next_move();
    do {
        move = picker.pick_next_move();
    } while (move && random_engine_() % 8 != 0);
    if (move) {
        game.play(position.to_point(move->cell));
        if (!game.is_over() && needs_evaluation(game)) {
            search_and_record(game, samples);
        }
    }
}

std::vector<Sample> SelfPlayer::play_game() {
    std::vector<Sample> samples;
    std::vector<Sample> exploration_samples;
    Game game = generate_random_opening(rule_, board_size, random_engine_);
    while (!game.is_over() && game.moves().size() < max_game_length) {
        if (!needs_evaluation(game)) {
            game.play(engine_.find_best_move(game, make_node_limit(100), {}));
            continue;
        }
        const PrincipalVariation variation = search_and_record(game, samples);
        if (samples.size() == 1 && std::abs(variation.score) > max_opening_score) {
            return samples;
        }
        if (variation.outcome == Outcome::unknown && random_engine_() % 100 < exploration_percent) {
            add_exploration_sample(game, exploration_samples);
        }
        game.play(variation.moves.front());
    }
    add_results(samples, game);
    samples.insert(samples.end(), exploration_samples.begin(), exploration_samples.end());
    return samples;
}

} // namespace

std::vector<Sample> generate_self_play_samples(const Weights& weights, std::uint64_t node_limit,
                                               std::size_t sample_count, unsigned seed) {
    std::mt19937 random_engine(seed);
    std::vector<Sample> samples;
    while (samples.size() < sample_count) {
        const Rule rule = select_rule(static_cast<unsigned>(random_engine()));
        const std::vector<Sample> game =
            SelfPlayer(weights, rule, node_limit, random_engine).play_game();
        samples.insert(samples.end(), game.begin(), game.end());
    }
    return samples;
}

std::vector<Sample> generate_greedy_samples(std::size_t sample_count, unsigned seed) {
    std::mt19937 random_engine(seed);
    GreedyPlayer player(normal_style, seed);
    std::vector<Sample> samples;
    while (samples.size() < sample_count) {
        Game game = generate_random_opening(select_rule(static_cast<unsigned>(random_engine())),
                                            board_size, random_engine);
        std::vector<Sample> game_samples;
        while (!game.is_over() && game.moves().size() < max_game_length) {
            const Point move = player.choose_move(game).value();
            if (needs_evaluation(game)) {
                game_samples.push_back(make_sample(game, move));
            }
            game.play(move);
        }
        add_results(game_samples, game);
        samples.insert(samples.end(), game_samples.begin(), game_samples.end());
    }
    return samples;
}

int play_game_pair(const Weights& challenger, const Weights& baseline, std::uint64_t node_limit,
                   unsigned seed) {
    const Game opening = generate_balanced_opening(select_rule(seed), board_size, seed);
    int half_points = 0;
    for (const Stone color : {Stone::black, Stone::white}) {
        Engine challenger_engine({}, &challenger);
        Engine baseline_engine({}, &baseline);
        Game game = opening;
        while (!game.is_over() && game.moves().size() < max_game_length) {
            game.play((game.to_move() == color ? challenger_engine : baseline_engine)
                          .find_best_move(game, make_node_limit(node_limit), {}));
        }
        half_points += get_half_points(color, game);
    }
    return half_points;
}

} // namespace gomoku::trainer
