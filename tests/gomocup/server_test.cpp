// The protocol server, with a searcher that records its arguments.
#include "gomoku/gomocup/server.hpp"
#include "gomoku/util/strings.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

using namespace gomoku;
using namespace gomoku::gomocup;
using namespace std::chrono_literals;
using test::has_substring;

namespace {

// Plays the first legal point in row-major order.
struct SpySearcher : engine::Searcher {
    Point find_best_move(const Game& requested_game, const engine::SearchLimits& requested_limits,
                         const engine::SearchControl& control) override {
        game = requested_game;
        limits.push_back(requested_limits);
        const Clock::time_point deadline = Clock::now() + 30s;
        is_searching = true;
        while (searches_until_stopped && !*control.stop_flag && Clock::now() < deadline) {
            std::this_thread::sleep_for(1ms);
        }
        was_stopped = *control.stop_flag;
        const int size = game.board().size();
        int index = 0;
        while (!game.is_legal({index / size, index % size})) {
            ++index;
        }
        return {index / size, index % size};
    }
    void clear_state() override { ++clear_count; }

    Game game;
    std::vector<engine::SearchLimits> limits;
    bool searches_until_stopped = false;
    std::atomic<bool> is_searching{false};
    bool was_stopped = false;
    int clear_count = 0;
};

// Lines and replies are separated by "|". The line "~" waits until a search runs, and then pauses
// for longer than the server's threshold, as a manager does while it waits for a move.
std::string collect_replies(const std::string& script, SpySearcher& searcher) {
    std::istringstream input(script);
    const auto read_line = [&]() -> std::optional<platform::InputLine> {
        std::string line;
        if (!std::getline(input, line, '|')) {
            return std::nullopt;
        }
        while (line == "~" && !searcher.is_searching) {
            std::this_thread::sleep_for(1ms);
        }
        std::this_thread::sleep_for(line == "~" ? 60ms : 0ms);
        return platform::InputLine{line == "~" ? "" : line};
    };
    std::string replies;
    const auto write_line = [&](const std::string& line) {
        replies += (replies.empty() ? "" : "|") + line;
    };
    run_server(searcher, InfoSettings(Rule::freestyle, 1), {read_line, write_line});
    return replies;
}

// Like collect_replies(), but omits the text after ERROR and UNKNOWN.
std::string run_protocol_script(const std::string& script, SpySearcher& searcher) {
    std::istringstream input(collect_replies(script, searcher));
    std::string replies;
    for (std::string reply; std::getline(input, reply, '|');) {
        const bool has_reason = starts_with(reply, "ERROR ") || starts_with(reply, "UNKNOWN ");
        replies +=
            (replies.empty() ? "" : "|") + (has_reason ? tokenize_line(reply).front() : reply);
    }
    return replies;
}

std::string run_protocol_script(const std::string& script) {
    SpySearcher searcher;
    return run_protocol_script(script, searcher);
}

} // namespace

TEST_CASE("Piskvork's dialect: settings after START, TURN first, and undo by TAKEBACK") {
    SpySearcher searcher;
    CHECK(
        run_protocol_script(
            "START 20|INFO max_memory 83886080|INFO timeout_turn 5000|INFO rule 1|"
            "INFO folder C:\\My Games|TURN 19,3|TAKEBACK 0,0|TAKEBACK 19,3|TURN 0,0|RESTART|BEGIN",
            searcher) == "OK|0,0|OK|OK|1,0|OK|0,0");
    CHECK(searcher.game.rule() == Rule::standard);
    CHECK(searcher.game.board().size() == 20);
    CHECK(searcher.limits.back().move_time == 5000ms);
    CHECK(searcher.limits.back().memory_bytes == 83886080U);
}

TEST_CASE("Yixin's dialect: lowercase letters, two sizes, rule 2 and a board on one line") {
    SpySearcher searcher;
    CHECK(run_protocol_script(
              "info RULE 2|start 15 15|yxboard 7,7,1 8,8,2 done|yxhashclear|yxstop|turn 3, 4",
              searcher) == "OK|0,0");
    CHECK(searcher.game.rule() == Rule::renju);
    CHECK(searcher.clear_count == 1);
    CHECK(searcher.game.board().at({7, 7}) == Stone::black);
    CHECK(searcher.game.board().at({4, 3}) == Stone::black);
    CHECK(searcher.game.to_move() == Stone::white);
}

TEST_CASE("The engine is Black unless the opponent has more stones, in any order") {
    const auto get_engine_color = [](const std::string& stones) {
        SpySearcher searcher;
        CHECK(run_protocol_script("START 15|BOARD|" + stones + "|DONE", searcher) == "OK|0,0");
        CHECK(searcher.game.board().at({5, 5}) == searcher.game.to_move());
        return searcher.game.to_move();
    };
    CHECK(get_engine_color("6,6,2|5,5,1") == Stone::black);
    CHECK(get_engine_color("5,5,1|6,6,2|7,7,2") == Stone::white);
    CHECK(get_engine_color("5,5,1|6,6,1|7,7,1") == Stone::black);
    CHECK(get_engine_color("1,1,2|2,2,2|3,3,2|4,4,2|5,5,1") == Stone::white);
}

TEST_CASE("The searcher receives the game that TURN and TAKEBACK describe") {
    std::mt19937 random_engine(1);
    for (int round = 0; round < 20; ++round) {
        SpySearcher reference_searcher;
        const std::atomic<bool> stop_requested{false};
        Game game;
        std::string script = "START 15";
        for (int turn = 0; turn < 4; ++turn) {
            if (turn > 0 && random_engine() % 3 == 0) {
                for (int index = 0; index < 2; ++index) {
                    script += "|TAKEBACK " + format_coordinates(game.moves().back());
                    game.undo();
                }
            }
            game.play(test::pick_random_move(game, random_engine));
            script += "|TURN " + format_coordinates(game.moves().back());
            game.play(reference_searcher.find_best_move(game, {}, {&stop_requested, {}}));
        }
        SpySearcher searcher;
        CAPTURE(script);
        CHECK_THAT(run_protocol_script(script, searcher), !has_substring("ERROR"));
        game.undo();
        CHECK(searcher.game.board().stones() == game.board().stones());
        for (const Point move : game.moves()) {
            CHECK(searcher.game.board().at(move) == game.board().at(move));
        }
    }
}

TEST_CASE("An invalid request gets one reply and changes nothing") {
    const std::string invalid_request = GENERATE(
        as<std::string>(), "START 4", "START 23", "START x", "RECTSTART 15,20", "TURN 15,0",
        "TURN -1,0", "TURN 4294967299,1", "TURN 7,7", "TURN 1", "TURN 1,2,3", "BEGIN", "PLAY 7,7",
        "TAKEBACK 3,3", "BOARD|1,1,1|1,1,2|DONE", "BOARD|1,1,3|DONE", "BOARD|1,1|2,2,2|DONE",
        "BOARD|what|DONE", "YXBOARD|20,1,1|DONE", "BOARD|1,1,1", "INFO max_depth deep|TURN 9,9");
    CAPTURE(invalid_request);
    SpySearcher searcher;
    CHECK(run_protocol_script("START 15|TURN 7,7|" + invalid_request + "|TURN 9,9", searcher) ==
          "OK|0,0|ERROR|1,0");
    CHECK(searcher.game.board().stones() == 3);
}

TEST_CASE("Unknown, premature and oversized requests are rejected") {
    CHECK(run_protocol_script("BEGIN|RESTART|RECTSTART 9,9") == "ERROR|ERROR|OK");
    CHECK(run_protocol_script("HELLO|| |DONE|INFO|INFO evaluate 1,1") == "UNKNOWN|UNKNOWN");
    CHECK(run_protocol_script("START 15|SWAP2BOARD|7,7|8,7|DONE|BEGIN") == "OK|ERROR|0,0");
    CHECK(run_protocol_script("START 15|INFO rule 8|BEGIN|BEGIN|INFO rule 0|BEGIN") ==
          "OK|ERROR|ERROR|0,0");
    CHECK(run_protocol_script("START 15|END|BEGIN") == "OK");
    std::string oversized_board = "START 15|BOARD";
    for (int index = 0; index < 2000; ++index) {
        oversized_board += "|1,1,1";
    }
    CHECK(run_protocol_script(oversized_board + "|DONE|BEGIN") == "OK|ERROR|0,0");
}

TEST_CASE("A finished game gets no move until TAKEBACK removes a stone") {
    const std::string four = "START 15|YXBOARD|1,5,2|2,5,2|3,5,2|4,5,2|";
    CHECK(run_protocol_script(four + "DONE|TURN 5,5|TAKEBACK 5,5|TURN 6,5") == "OK|ERROR|OK|0,0");
    CHECK(run_protocol_script("INFO rule 1|" + four + "6,5,2|DONE|TURN 5,5") == "OK|0,0");
}

TEST_CASE("PLAY adds a stone for the engine") {
    SpySearcher searcher;
    CHECK(run_protocol_script("START 15|PLAY 3,4|TURN 5,5", searcher) == "OK|3,4|0,0");
    CHECK(searcher.game.board().at({4, 3}) == searcher.game.to_move());
}

TEST_CASE("Forbidden points are listed when Black is to move in Renju") {
    const std::string stones = "START 15|YXBOARD|7,12,1|0,0,2|8,12,1|0,2,2|9,10,1|0,4,2|9,11,1|";
    const std::string query = "DONE|YXSHOWFORBID";
    CHECK(run_protocol_script("INFO rule 4|" + stones + "0,6,2|" + query) == "OK|FORBID 0912.");
    CHECK(run_protocol_script("INFO rule 4|" + stones + query) == "OK|FORBID .");
    CHECK(run_protocol_script(stones + "0,6,2|" + query) == "OK|FORBID .");
}

TEST_CASE("The engine's move passes the turn, even after unordered stones") {
    const std::string black = "7,12,2|8,12,2|9,10,2|9,11,2|14,14,2|";
    const std::string white = "0,2,1|0,4,1|0,6,1|0,8,1|";
    CHECK(run_protocol_script("INFO rule 4|START 15|BOARD|" + black + white +
                              "DONE|YXSHOWFORBID") == "OK|0,0|FORBID 0912.");
}

TEST_CASE("A script may start with a byte-order mark") {
    CHECK(run_protocol_script("\xEF\xBB\xBFSTART 15|BEGIN") == "OK|0,0");
}

TEST_CASE("Correcting one invalid value does not hide another") {
    CHECK(run_protocol_script(
              "START 15|INFO timeout_turn x|INFO max_depth y|INFO max_depth 2|BEGIN|BEGIN") ==
          "OK|ERROR|0,0");
}

TEST_CASE("Zero means no time for timeout_turn, and no limit for the other keys") {
    SpySearcher searcher;
    run_protocol_script(
        "START 15|INFO max_depth 6|INFO max_node 900|INFO thread_num 3|INFO hash_size 2048|BEGIN|"
        "INFO timeout_turn 0|INFO timeout_match 0|INFO time_left 2147483647|INFO max_depth -1|"
        "INFO max_node 0|INFO thread_num 0|INFO hash_size 0|INFO max_memory 0|TURN 7,7",
        searcher);
    const engine::SearchLimits& first = searcher.limits.at(0);
    CHECK(first.depth == 6);
    CHECK(first.nodes == 900U);
    CHECK(first.threads == 3);
    CHECK_FALSE(first.move_time);
    CHECK(first.memory_bytes == 2048U * 1024);
    const engine::SearchLimits& second = searcher.limits.at(1);
    CHECK(second.move_time == 0ms);
    CHECK(second.threads == 1);
    CHECK_FALSE(second.game_time);
    CHECK_FALSE(second.depth);
    CHECK_FALSE(second.nodes);
    CHECK_FALSE(second.memory_bytes);
}

TEST_CASE("The game clock decreases without time_left, and resets for each game") {
    SpySearcher searcher;
    run_protocol_script(
        "INFO timeout_match 9000|START 15|BEGIN|TURN 7,7|INFO time_left 500|TURN 7,9|TURN 9,9|"
        "INFO time_left -3|TURN 3,9|START 15|BEGIN|INFO time_left 700|RESTART|BEGIN",
        searcher);
    const auto get_time_left = [&](std::size_t move_index) {
        return searcher.limits.at(move_index).game_time.value_or(1h).count();
    };
    CHECK(get_time_left(0) == 9000);
    CHECK(get_time_left(1) < 9000);
    CHECK(get_time_left(2) == 500);
    CHECK(get_time_left(3) < 500);
    CHECK(get_time_left(4) == 0);
    CHECK(get_time_left(5) == 9000);
    CHECK(get_time_left(6) == 700);
}

TEST_CASE("A search is stopped, and the queued requests are answered in order") {
    const std::string stop_script =
        GENERATE(as<std::string>(), "YXSTOP|RESTART", "YXSTOP|RESTART|END",
                 "INFO timeout_turn 0|RESTART", "INFO time_left 50|RESTART");
    SpySearcher searcher;
    searcher.searches_until_stopped = true;
    CHECK(run_protocol_script("START 15|BEGIN|~|" + stop_script, searcher) == "OK|0,0|OK");
    CHECK(searcher.was_stopped);
}

TEST_CASE("END during a search gets no move, but a script that ends with END gets its moves") {
    const auto get_replies = [](const std::string& script) {
        SpySearcher searcher;
        searcher.searches_until_stopped = true;
        const std::string replies = run_protocol_script(script, searcher);
        CHECK(searcher.was_stopped);
        return replies;
    };
    CHECK(get_replies("START 15|BEGIN|~|END") == "OK");
    CHECK(get_replies("START 15|BOARD|7,7,2|DONE|TURN 9,9|~|INFO time_left 90000|END") == "OK");
    CHECK(get_replies("START 15|BEGIN|TURN 9,9|END") == "OK|0,0|1,0");
}

TEST_CASE("Rule 2 is the continuous game, unless the manager has sent a YX command") {
    const auto get_rule = [](const std::string& settings) {
        SpySearcher searcher;
        CHECK(run_protocol_script("START 15|" + settings + "|BEGIN", searcher) == "OK|0,0");
        return searcher.game.rule();
    };
    CHECK(get_rule("INFO rule 2") == Rule::freestyle);
    CHECK(get_rule("INFO rule 3") == Rule::standard);
    CHECK(get_rule("INFO rule 5") == Rule::renju);
    CHECK(get_rule("INFO rule 6") == Rule::renju);
    CHECK(get_rule("yxhashclear|INFO rule 2") == Rule::renju);
    CHECK(get_rule("INFO rule 2|yxquerydatabaseall|done") == Rule::renju);
    CHECK(run_protocol_script("START 15|INFO rule 10|BEGIN|INFO rule -2|BEGIN") ==
          "OK|ERROR|ERROR");
}

TEST_CASE("An error names the invalid value and the expected one") {
    const auto [script, expected] = GENERATE(table<std::string, std::string>({
        {"START 4", R"(invalid board size "4": expected a square from 5 to 22)"},
        {"TURN 7", R"(invalid coordinates "7": expected x,y)"},
        {"TURN 99,-5", "point 99,-5 is out of bounds: expected x and y from 0 to 14"},
        {"PLAY 7,7|TURN 7,7", "point 7,7 is occupied"},
        {"TAKEBACK 3,4", "point 3,4 has no stone"},
        {"BOARD|1,1,3|DONE", "invalid stone owner 3: expected 1 or 2"},
        {"BOARD|1,1|DONE", R"(invalid stone "1,1": expected x,y,1 or x,y,2)"},
        {"BOARD|1,1,1|ABOUT", "unterminated board: expected DONE before ABOUT"},
        {"PLAY 7,7|BEGIN", "invalid stone count 1 for BEGIN: expected 0"},
        {"INFO rule 8|BEGIN", "unsupported rule 8: expected 0 (freestyle)"},
        {"INFO max_depth x|BEGIN", R"(invalid INFO MAX_DEPTH value "X": expected an integer)"},
        {"YXSWAP2STEP2", "invalid stone count 0 for step 2: expected 3"},
        {"YXSOOSORVSTEP2|7,7|DONE", "invalid stone count 1 for step 2: expected 3"},
        {"YXSOOSORVSTEP5 9|DONE", "invalid fifth move count 9: expected 1 to 8"},
        {"YXSOOSORVSTEP5|DONE", "invalid fifth move count (missing): expected 1 to 8"},
        {"TURN \x1b[m", "invalid coordinates \"\xEF\xBF\xBD[M\""},
        {"TURN " + std::string(999, 'X'), '"' + std::string(40, 'X') + "...\": expected x,y"},
    }));
    SpySearcher searcher;
    CHECK_THAT(collect_replies("START 15|" + script, searcher), has_substring(expected));
}
