#include "gomoku/gomocup/server.hpp"

#include "gomoku/gomocup/protocol_position.hpp"
#include "gomoku/gomocup/request_queue.hpp"
#include "gomoku/gomocup/soosorv.hpp"
#include "gomoku/gomocup/swap2_handler.hpp"
#include "gomoku/platform/out_of_memory.hpp"
#include "gomoku/version.hpp"

#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku::gomocup {
namespace {

using Lines = std::vector<std::string>;

Point parse_point_argument(const Request& request) {
    const std::optional<Point> point = parse_coordinates(request.arguments);
    if (!point) {
        throw ProtocolError("invalid coordinates " + quote_tokens(request.arguments) +
                            ": expected x,y");
    }
    return *point;
}

// Returns an empty list unless every argument is an integer.
IntegerList get_numbers(const Request& request) {
    return parse_numbers(request.arguments).value_or(IntegerList());
}

// "START 15", Yixin-Board's "start 15 15" and "RECTSTART 15,15" are equivalent.
int parse_size_argument(const Request& request) {
    const IntegerList dimensions = get_numbers(request);
    if (dimensions.empty() || dimensions.size() > 2 || dimensions.front() != dimensions.back() ||
        dimensions.front() < Board::min_size || dimensions.front() > Board::max_size) {
        throw ProtocolError("invalid board size " + quote_tokens(request.arguments) +
                            ": expected a square from " + std::to_string(Board::min_size) + " to " +
                            std::to_string(Board::max_size));
    }
    return static_cast<int>(dimensions.front());
}

std::string format_forbidden_points(const Game& game) {
    const auto format_two_digits = [](int number) {
        return (number < 10 ? "0" : "") + std::to_string(number);
    };
    std::string text = "FORBID ";
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.board().is_free({row, column}) && !game.is_legal({row, column})) {
                text += format_two_digits(column) + format_two_digits(row);
            }
        }
    }
    return text + ".";
}

class Server {
public:
    Server(engine::Searcher& searcher, engine::Swap2Search& swap2_search, InfoSettings settings,
           const ManagerConnection& manager, RequestQueue& queue, unsigned seed)
        : searcher_(searcher), swap2_search_(swap2_search), settings_(std::move(settings)),
          write_line_(manager.write_line), queue_(queue), soosorv_player_(seed) {}

    void handle_request(const Request& request) {
        if (request.is_yixin) {
            settings_.use_yixin_rule_codes();
        }
        const std::optional<ProtocolPosition> previous_position = position_;
        try {
            if (!request.error.empty()) {
                throw ProtocolError(request.error);
            }
            execute_request(request);
        } catch (const ProtocolError& error) {
            write_line_(std::string("ERROR ") + error.what());
        } catch (const std::exception& error) {
            position_ = previous_position;
            write_line_(platform::is_out_of_memory(error)
                            ? "ERROR out of memory: lower INFO max_memory or thread_num"
                            : std::string("ERROR ") + error.what());
        }
    }

private:
    void execute_request(const Request& request) {
        switch (request.type) {
        case RequestType::about:
            write_line_(R"(name="Gomoku", version=")" + std::string(version) + '"');
            break;
        case RequestType::start: start_game(parse_size_argument(request)); break;
        case RequestType::restart: start_game(get_position().size()); break;
        case RequestType::info: settings_.apply_info(request.arguments); break;
        case RequestType::begin:
        case RequestType::turn:
        case RequestType::board:
        case RequestType::best_move:
        case RequestType::swap2_board:
        case RequestType::swap2_step:
        case RequestType::soosorv_step: execute_search_request(request); break;
        case RequestType::board_without_reply: set_board(request); break;
        case RequestType::play:
            get_position().play_move(parse_point_argument(request), Owner::engine);
            write_line_(format_coordinates(parse_point_argument(request)));
            break;
        case RequestType::take_back:
            get_position().remove_stone(parse_point_argument(request));
            write_line_("OK");
            break;
        case RequestType::show_forbidden:
            write_line_(format_forbidden_points(
                get_position().build_game_for_next_player(settings_.get_rule())));
            break;
        case RequestType::show_info: send_engine_info(); break;
        case RequestType::clear_hash: searcher_.clear_state(); break;
        case RequestType::ignored:
        case RequestType::stop:
        case RequestType::end: break; // StopMonitor has already acted on these
        case RequestType::unknown: write_line_("UNKNOWN command"); break;
        }
    }

    ProtocolPosition& get_position() {
        if (!position_) {
            throw ProtocolError("no board: expected START first");
        }
        return *position_;
    }

    void start_game(int size) {
        position_.emplace(size);
        settings_.start_game();
        write_line_("OK");
    }

    // The ranges of Yixin-Board's sliders. The hash size is a power of two, in kilobytes.
    void send_engine_info() {
        constexpr int max_hash_exponent = 24; // 16 GB
        write_line_("MESSAGE Gomoku " + std::string(version));
        write_line_("MESSAGE INFO MAX_THREAD_NUM " + std::to_string(engine::max_thread_count));
        write_line_("MESSAGE INFO MAX_HASH_SIZE " + std::to_string(max_hash_exponent));
    }

    void set_board(const Request& request) { get_position().replace_stones(get_numbers(request)); }

    void execute_search_request(const Request& request) {
        // The manager's clock also runs while the request and the reply are in transit.
        constexpr Milliseconds transmission_time{1};
        const Clock::time_point start_time = Clock::now();
        if (request.step == 1) {
            settings_.start_game(); // Yixin-Board sends no START before an opening's first step
        }
        const Rule rule = settings_.get_rule();
        const engine::SearchLimits limits = settings_.compute_limits();
        const RequestQueue::StopMonitor monitor(queue_);
        const Lines lines = run_search(request, rule, limits, {&monitor.get_stop_flag(), {}});
        if (queue_.are_searches_canceled()) {
            return;
        }
        for (const std::string& line : lines) {
            write_line_(line);
        }
        settings_.consume_time(std::chrono::ceil<Milliseconds>(Clock::now() - start_time) +
                               transmission_time);
    }

    Lines run_search(const Request& request, Rule rule, const engine::SearchLimits& limits,
                     const engine::SearchControl& control) {
        const int size = get_position().size();
        if (request.type == RequestType::swap2_board) {
            const Game game =
                parse_swap2_board(parse_distinct_points(get_numbers(request), size), size, rule);
            const std::vector<Point> answer =
                compute_swap2_moves(game, swap2_search_, searcher_, limits, control);
            set_opening(game, answer);
            return {format_swap2_reply(answer)};
        }
        if (request.type == RequestType::swap2_step) {
            const Game game = parse_swap2_board(get_swap2_stones(request.step), size, rule);
            const Swap2StepAnswer answer = handle_swap2_step(game, swap2_search_, limits, control);
            set_opening(game, answer.stones);
            return answer.lines;
        }
        if (request.type == RequestType::soosorv_step) {
            const Game empty(Board(size), rule);
            return soosorv_player_.handle_step(request.step, get_numbers(request), empty,
                                               swap2_search_.halve_limits(limits, empty), control);
        }
        const Point point = searcher_.find_best_move(prepare_move(request, rule), limits, control);
        get_position().add_engine_move(point);
        return {format_coordinates(point)};
    }

    // Applies the request to the position, and returns the game in which to move.
    Game prepare_move(const Request& request, Rule rule) {
        if (request.type == RequestType::board) {
            set_board(request);
        } else if (request.type == RequestType::turn) {
            get_position().play_move(parse_point_argument(request), Owner::opponent);
        } else if (request.type == RequestType::best_move) {
            get_position().pass_turn_to_engine();
        } else if (!get_position().is_empty()) {
            throw ProtocolError("invalid stone count " +
                                std::to_string(get_position().list_points().size()) +
                                " for BEGIN: expected 0");
        }
        Game game = get_position().build_game_for_engine(rule);
        if (game.is_over()) {
            throw ProtocolError(game.result().ending == Ending::five
                                    ? "game over: the board has a five"
                                    : "game over: no legal move remains");
        }
        return game;
    }

    // Step 1 starts a game. The others come after YXBOARD.
    std::vector<Point> get_swap2_stones(int step) {
        if (step == 1) {
            return {};
        }
        std::vector<Point> stones = get_position().list_points();
        const int expected_count =
            step == 2 ? Swap2::stones_at_first_choice : Swap2::stones_at_last_choice;
        if (static_cast<int>(stones.size()) != expected_count) {
            throw ProtocolError("invalid stone count " + std::to_string(stones.size()) +
                                " for step " + std::to_string(step) + ": expected " +
                                std::to_string(expected_count));
        }
        return stones;
    }

    // Play may continue with TURN, which infers the owners from the order of the stones.
    void set_opening(const Game& game, const std::vector<Point>& answer) {
        position_.emplace(game.board().size());
        for (const std::vector<Point>& stones : {game.moves(), answer}) {
            for (const Point stone : stones) {
                get_position().play_move(stone, Owner::engine);
            }
        }
    }

    engine::Searcher& searcher_;
    engine::Swap2Search& swap2_search_;
    InfoSettings settings_;
    const std::function<void(const std::string&)>& write_line_;
    RequestQueue& queue_;
    SoosorvPlayer soosorv_player_;
    std::optional<ProtocolPosition> position_;
};

// Stops at END, since a thread that is waiting for input could not be joined.
//
// A manager that sends END while it waits for a move has disconnected, and must not receive the
// move. A script sends its requests and END together and expects every reply. The pause before END
// distinguishes the two.
void read_requests(const ManagerConnection& manager, RequestQueue& queue) {
    constexpr Milliseconds min_pause{50};
    RequestParser parser;
    bool has_paused = false; // since the last search request
    Clock::time_point read_start = Clock::now();
    while (const std::optional<platform::InputLine> line = manager.read_line()) {
        has_paused = has_paused || Clock::now() - read_start >= min_pause;
        for (const Request& request : parser.parse_line(*line)) {
            has_paused =
                has_paused && !starts_search(request.type) && request.type != RequestType::stop;
            if (request.type == RequestType::end && has_paused) {
                queue.cancel_searches();
            }
            queue.push(request);
            if (request.type == RequestType::end) {
                return;
            }
        }
        read_start = Clock::now();
    }
}

} // namespace

void run_server(engine::Searcher& searcher, const InfoSettings& settings,
                const ManagerConnection& manager, engine::Swap2Search swap2_search, unsigned seed) {
    RequestQueue queue;
    Server server(searcher, swap2_search, settings, manager, queue, seed);
    std::thread reader([&] {
        read_requests(manager, queue);
        queue.close();
    });
    while (const std::optional<Request> request = queue.pop()) {
        server.handle_request(*request);
    }
    reader.join();
}

} // namespace gomoku::gomocup
