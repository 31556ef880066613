// Yixin-Board's requests, in the order and spelling in which it sends them.
#include "gomoku/gomocup/codec.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <cstdlib>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

using namespace gomoku;
using namespace gomoku::gomocup;

namespace {

using Lines = std::vector<std::string>;

// Returns the replies to `script`, without OK. An error is reduced to its first token.
Lines run_engine(const std::string& script, const std::string& seed = "1") {
    const test::ProcessResult result =
        test::run_gomoku({"engine", "--nodes", "20000", "--seed", seed}, "start 15 15\n" + script);
    REQUIRE(result.exit_status == 0);
    std::istringstream output(result.output);
    Lines lines;
    for (std::string line; std::getline(output, line);) {
        line = line.substr(0, line.find('\r'));
        const std::string first_token = tokenize_line(line).at(0);
        if (first_token != "OK") {
            lines.push_back(first_token == "ERROR" || first_token == "UNKNOWN" ? first_token
                                                                               : line);
        }
    }
    return lines;
}

IntegerList parse_after_prefix(const std::string& line, const std::string& prefix) {
    REQUIRE(line.substr(0, prefix.size()) == prefix);
    return parse_numbers(tokenize_line(line.substr(prefix.size()))).value();
}

// Places `stone` on the point that `line` names, which must be empty in `board`.
Point add_stone(Board& board, Stone stone, const std::string& line, const std::string& prefix) {
    const IntegerList numbers = parse_after_prefix(line, prefix);
    const Point point = parse_coordinates(numbers.at(0), numbers.at(1));
    CAPTURE(line);
    REQUIRE(board.is_free(point));
    board.set(point, stone);
    return point;
}

// Four stones in playing order. Only White's are far from the center, or only Black's.
const std::string black_ahead = "7,7\n0,0\n8,7\n14,13\n";
const std::string white_ahead = "0,0\n7,7\n14,13\n8,7\n";

} // namespace

TEST_CASE("Yixin-Board's startup sequence gets the sliders' ranges and no error") {
    const Lines lines = run_engine("info show_detail 1\nyxshowinfo\nINFO caution_factor 0\n"
                                   "yxquerydatabaseall\n7,7\n8,8\ndone\nyxblockreset\n");
    REQUIRE(lines.size() == 3);
    CHECK(lines[1] == "MESSAGE INFO MAX_THREAD_NUM 256");
    CHECK(lines[2] == "MESSAGE INFO MAX_HASH_SIZE 24");
}

TEST_CASE("An unsupported command gets one reply, and its payload lines are not read as commands") {
    CHECK(run_engine("yxblock\n7,7\ndone\nyxhashdump\nend\nyxedittvddatabase 2 -1 5 0\n7,7\ndone\n"
                     "begin\n") == Lines{"UNKNOWN", "UNKNOWN", "UNKNOWN", "7,7"});
}

TEST_CASE("YXNBEST plays for the side to move, each time") {
    CHECK(run_engine("yxboard 0,0,1 1,0,2 0,1,1 1,1,2 0,2,1 1,2,2 0,3,1 done\nyxnbest 2\n") ==
          Lines{"0,4"});
    const Lines lines = run_engine("yxboard 0,0,1 1,0,2 0,1,1 1,1,2 0,2,1 1,2,2 0,3,1 1,3,2 done\n"
                                   "yxsearchdefend\nyxnbest 1\n");
    CHECK(lines == Lines{"0,4", "ERROR"});
}

TEST_CASE("The first step of Swap2 proposes three stones, regardless of the previous position") {
    const Lines lines = run_engine("yxboard 7,7,1 done\nyxswap2step1\n");
    REQUIRE(lines.size() == 3);
    Board board;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        add_stone(board, Stone::black, lines[index],
                  "MESSAGE SWAP2 MOVE" + std::to_string(index + 1) + " ");
    }
}

TEST_CASE("The later steps of Swap2 reply YES to take Black and NO to take White") {
    CHECK(run_engine("yxboard 7,7,2 0,0,1 8,7,2 done\nyxswap2step2\n") ==
          Lines{"MESSAGE SWAP2 SWAP1 YES"});
    CHECK(run_engine("yxboard 0,0,2 7,7,1 14,14,2 done\nyxswap2step2\n") ==
          Lines{"MESSAGE SWAP2 SWAP1 NO"});
    CHECK(run_engine("yxboard 7,7,2 0,0,1 8,7,2 14,14,1 7,8,2 done\nyxswap2step3\n") ==
          Lines{"MESSAGE SWAP2 SWAP2 YES"});
    CHECK(run_engine("yxboard 0,0,2 7,7,1 14,14,2 8,7,1 0,14,2 done\nyxswap2step3\n") ==
          Lines{"MESSAGE SWAP2 SWAP2 NO"});
    CHECK(run_engine("yxswap2step2\nyxboard 7,7,2 0,0,1 8,7,2 done\nyxswap2step3\n") ==
          Lines{"ERROR", "ERROR"});
}

TEST_CASE("A Soosorv opening starts in the center, the central 3x3 and the central 5x5") {
    const Lines lines =
        run_engine("INFO rule 2\nyxsoosorvstep1\n", std::to_string(GENERATE(1, 2, 3, 4, 5, 6)));
    REQUIRE(lines.size() == 3);
    Board board;
    for (int index = 0; index < 3; ++index) {
        const Point point = add_stone(board, Stone::black, lines[index],
                                      "MESSAGE SOOSORV MOVE" + std::to_string(index + 1) + " ");
        CHECK(std::abs(point.row - 7) <= index);
        CHECK(std::abs(point.column - 7) <= index);
    }
}

TEST_CASE("In Soosorv the engine declares a count, takes the better color and picks an offer") {
    const Lines lines = run_engine(
        "INFO rule 2\nyxsoosorvstep2\n7,7\n7,8\n9,9\ndone\nyxsoosorvstep3\n7,7\n7,8\n9,9\ndone\n"
        "yxsoosorvstep4 2\n" +
        black_ahead + "done\nyxsoosorvstep4 2\n" + white_ahead +
        "done\nyxsoosorvstep6\n7,7\n7,8\n8,7\n8,8\n9,7\n0,1\n6,7\ndone\n");
    REQUIRE(lines.size() == 5);
    CHECK(lines[0] == "MESSAGE SOOSORV SWAP1 YES");
    const IntegerList fourth_move = parse_after_prefix(lines[1], "MESSAGE SOOSORV MOVE4 ");
    CHECK(fourth_move.at(2) >= 1);
    CHECK(fourth_move.at(2) <= 8);
    CHECK(lines[2] == "MESSAGE SOOSORV SWAP2 NO");
    CHECK(lines[3] == "MESSAGE SOOSORV SWAP2 YES");
    CHECK(lines[4] == "MESSAGE SOOSORV MOVE5C 0 1");
}

TEST_CASE("Fifth moves in a symmetrical position all differ, even with no time to search") {
    const std::string setting = GENERATE(as<std::string>(), "", "INFO timeout_turn 0\n");
    const Lines lines = run_engine(setting + "yxsoosorvstep5 8\n7,7\n7,8\n7,6\n7,5\ndone\n");
    REQUIRE(lines.size() == 10);
    CHECK(lines.front() == "MESSAGE SOOSORV MOVE5 REFRESH");
    CHECK(lines.back() == "MESSAGE SOOSORV MOVE5 DONE");
    std::set<std::pair<int, int>> mirrored_points;
    for (std::size_t index = 1; index <= 8; ++index) {
        Board board;
        for (const int row : {5, 6, 7, 8}) {
            board.set({row, 7}, Stone::white);
        }
        const Point point = add_stone(board, Stone::black, lines[index], "MESSAGE SOOSORV MOVE5 ");
        mirrored_points.emplace(point.row, std::abs(point.column - 7));
    }
    CHECK(mirrored_points.size() == 8);
}

TEST_CASE("A Soosorv step with a wrong count or a repeated stone gets one error") {
    const std::string request = GENERATE(
        as<std::string>(), "yxsoosorvstep5 9\n" + black_ahead, "yxsoosorvstep5 x\n" + black_ahead,
        "yxsoosorvstep4\n" + black_ahead, "yxsoosorvstep4\n", "yxsoosorvstep3\n" + black_ahead,
        "yxsoosorvstep6\n" + black_ahead, "yxsoosorvstep6\n" + black_ahead + "7,7\n");
    CAPTURE(request);
    CHECK(run_engine(request + "done\n") == Lines{"ERROR"});
}
