// Swap2 on the plain board, through the executable.
#include "gomoku/game/move_string.hpp"
#include "gomoku/records/record_reader.hpp"
#include "support/catch.hpp"
#include "support/test_environment.hpp"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

using Arguments = std::vector<std::string>;

// Black has two stones together and White one in a corner, or vice versa.
const char* const good_for_black = "h8 a1 h9 ";
const char* const good_for_white = "a1 h8 o15 ";

// In `input`, spaces separate the lines, and "_" is a space within a line.
ProcessResult run_game(const TestEnvironment& environment, Arguments arguments,
                       std::string input = "") {
    arguments.insert(arguments.end(), {"--nodes", "3000", "--seed", "1"});
    std::replace(input.begin(), input.end(), ' ', '\n');
    std::replace(input.begin(), input.end(), '_', ' ');
    return environment.run_gomoku(arguments, input + "\nmoves\n");
}

ProcessResult run_game(const Arguments& arguments, const std::string& input = "") {
    return run_game(TestEnvironment(), arguments, input);
}

std::size_t count_stones(const ProcessResult& result) {
    return parse_move_string(extract_last_moves(result)).value().size();
}

std::string find_last_line(const ProcessResult& result, const std::string& substring) {
    std::istringstream lines(result.output);
    std::string last;
    for (std::string line; std::getline(lines, line);) {
        last = line.find(substring) != std::string::npos ? line.substr(0, line.find('\r')) : last;
    }
    return last;
}

std::string get_prompt(const ProcessResult& result) {
    return find_last_line(result, "> ");
}

std::string get_heading(const ProcessResult& result) {
    return find_last_line(result, "Gomoku, ");
}

// Returns the heading, the moves and the prompt, which identify the state of a game.
std::string get_state(const ProcessResult& result) {
    return get_heading(result) + "|" + extract_last_moves(result) + "|" + get_prompt(result);
}

Record read_single_saved_game(const TestEnvironment& environment) {
    REQUIRE(environment.list_saved_games().size() == 1);
    return read_record_file(environment.list_saved_games().front()).record;
}

const Arguments as_opener = {"--swap2"};
const Arguments as_chooser = {"--swap2", "--side", "white"};
const Arguments two_players = {"--swap2", "--two-players"};

} // namespace

TEST_CASE("The user places three stones, and the computer takes the better color") {
    CHECK(get_prompt(run_game(as_opener, "h8")) == "Stone 2 of 3, White> ");

    const ProcessResult black = run_game(as_opener, good_for_black);
    CHECK_THAT(black.output, has_substring("Your opponent took Black, so you are White."));
    CHECK(get_state(black) ==
          "Gomoku, freestyle. You are White against level normal.|h8a1h9|White (O)> ");

    const ProcessResult white = run_game(as_opener, good_for_white);
    CHECK_THAT(get_heading(white), has_substring("You are Black"));
    CHECK(count_stones(white) == 4);
}

TEST_CASE("The computer opens, and the user has three choices") {
    const ProcessResult before_choice = run_game(as_chooser);
    CHECK(count_stones(before_choice) == 3);
    CHECK(get_prompt(before_choice) == "black, white or two> ");

    const ProcessResult black = run_game(as_chooser, "BLACK");
    CHECK_THAT(get_heading(black), has_substring("You are Black"));
    CHECK(count_stones(black) == 4);

    const ProcessResult white = run_game(as_chooser, "white");
    CHECK_THAT(get_heading(white), has_substring("You are White"));
    CHECK(count_stones(white) == 3);

    const ProcessResult two =
        run_game({"--swap2", "--side", "white", "--from", "h8a1h9"}, "two o1 i8");
    CHECK_THAT(two.output, has_substring("Your opponent took Black, so you are White."));
    CHECK(count_stones(two) == 5);
}

TEST_CASE("Two players see whose turn it is, and the file records their colors") {
    const TestEnvironment environment;
    const ProcessResult result = run_game(environment, two_players, "h8 h9 a1 two b2 c4 two white");
    CHECK_THAT(result.output,
               has_substring("Player 2: Take black or white (White moves next), or two"));
    CHECK_THAT(result.output, has_substring("Player 1: Take black or white."));
    CHECK_THAT(result.output, has_substring("Two more have been placed."));
    CHECK_THAT(result.output, has_substring("Player 1 is White, and Player 2 is Black."));
    CHECK(read_single_saved_game(environment).white_name == "Player 1");
    CHECK(read_single_saved_game(environment).black_name == "Player 2");
}

TEST_CASE("A choice out of its turn changes nothing") {
    for (const std::string before : {"", "h8 h9 ", "h8 h9 a1 two ", "h8 h9 a1 white "}) {
        const ProcessResult result = run_game(two_players, before + "black");
        CHECK_THAT(result.output, has_substring("You have no Swap2 choice to make now."));
        CHECK(get_state(result) == get_state(run_game(two_players, before)));
    }
}

TEST_CASE(
    "A watched game runs from its opening to its end under each rule, and a seed repeats it") {
    for (const std::string rule : {"freestyle", "standard", "renju"}) {
        const TestEnvironment environment;
        const Arguments arguments = {"--swap2", "--watch", "--rule", rule, "--size", "7"};
        CHECK(run_game(environment, arguments).output == run_game(arguments).output);
        CHECK(read_single_saved_game(environment).game.is_over());
        CHECK(read_single_saved_game(environment).swap2.value().is_complete());
    }
}

TEST_CASE("Undo goes back through each stone and choice of two players, and redo returns") {
    const Arguments steps = {"h8 ", "h9 ", "a1 ", "two ", "b2 ", "c4 ", "black ", "e5 "};
    std::string all_steps;
    Arguments states = {get_state(run_game(two_players))};
    for (const std::string& step : steps) {
        all_steps += step;
        states.push_back(get_state(run_game(two_players, all_steps)));
    }
    std::string undos;
    std::string redos;
    for (std::size_t undo_count = 1; undo_count <= steps.size(); ++undo_count) {
        undos += "undo ";
        redos += "redo ";
        CHECK(get_state(run_game(two_players, all_steps + undos)) ==
              states[steps.size() - undo_count]);
    }
    const TestEnvironment environment;
    CHECK(get_state(run_game(environment, two_players, all_steps + undos + redos)) ==
          states.back());
    CHECK(read_single_saved_game(environment).black_name == "Player 1");
}

TEST_CASE("Against the computer, undo returns to the user's last stone or choice") {
    CHECK(get_state(run_game(as_opener, good_for_white + std::string("undo"))) ==
          "Gomoku, freestyle. Swap2: you open.|a1h8|Stone 3 of 3, Black> ");
    CHECK(get_state(run_game(as_chooser, "black undo")) == get_state(run_game(as_chooser)));
    CHECK(get_state(run_game(as_chooser, "black undo redo")) ==
          get_state(run_game(as_chooser, "black")));
    CHECK_THAT(run_game(as_chooser, "undo").output,
               has_substring("There is no move to take back."));
    CHECK_THAT(run_game(as_chooser, "black undo white redo").output,
               has_substring("no move to put back"));
    CHECK(get_state(run_game(as_chooser, "resign undo")) == get_state(run_game(as_chooser)));
}

TEST_CASE("A game left at any step of the opening resumes there, without the flag") {
    const auto check_resume = [](const Arguments& arguments, const std::string& input) {
        const TestEnvironment environment;
        const std::string expected_state = get_state(run_game(environment, arguments, input));
        CHECK(get_state(run_game(environment, {"--resume"})) == expected_state);
        CHECK(get_state(run_game(environment, {}, "resume")) == expected_state);
        CHECK(environment.list_saved_games().size() == 1);
    };
    std::string input;
    for (const std::string step : {"h8 ", "h9 ", "a1 ", "two ", "b2 ", "c4 ", "black "}) {
        input += step;
        check_resume(two_players, input);
    }
    for (const std::string user_input : {"h8", "h8 a1", good_for_black, good_for_white}) {
        check_resume(as_opener, user_input);
    }
    for (const std::string user_input : {"", "white", "black", "two"}) {
        check_resume(as_chooser, user_input);
    }
}

TEST_CASE("A computer that was killed between its stones places the rest") {
    const TestEnvironment environment;
    const std::string file =
        environment.write_file("cut.sgf", "(;GM[4]XF[1]XP[B]XL[easy]XS[swap2];B[cc])");
    const ProcessResult result = run_game(environment, {"--from", file});
    CHECK(count_stones(result) == 3);
    CHECK(get_prompt(result) == "black, white or two> ");
}

TEST_CASE("The command line that began a game also resumes it, with the colors as chosen") {
    const TestEnvironment environment;
    const std::string expected_state = get_state(run_game(environment, as_chooser, "black"));
    CHECK(get_state(run_game(environment, {"--swap2", "--side", "white", "--resume"})) ==
          expected_state);
}

TEST_CASE("A new game keeps the roles, whatever the colors were") {
    const std::string start = get_state(run_game(as_opener));
    CHECK(get_state(run_game(as_opener, good_for_black + std::string("new"))) == start);
    CHECK(get_state(run_game(as_opener, good_for_black + std::string("replay new"))) == start);
    CHECK(get_state(run_game(as_opener, "h8 new")) == start);
    CHECK(get_prompt(run_game(as_chooser, "black new")) == "black, white or two> ");
    CHECK(get_prompt(run_game(as_opener, "swap")) == "black, white or two> ");
}

TEST_CASE("The swap2 command turns the opening on and off") {
    CHECK(get_state(run_game({}, "h8 swap2")) == get_state(run_game(as_opener)));
    CHECK(get_state(run_game(as_opener, "h8 swap2_off new")) == get_state(run_game({})));
    CHECK_THAT(run_game({}, "swap2_maybe").output, has_substring("swap2 off"));
}

TEST_CASE("A replay keeps the choices, and play can branch off inside the opening") {
    const std::string game = "h8 h9 a1 two b2 c4 black e5 ";
    const TestEnvironment environment;
    run_game(environment, two_players, game + "replay last play");
    CHECK(read_single_saved_game(environment).swap2 ==
          Swap2::from_choices(6, {Swap2Choice::two_more, Swap2Choice::black}));
    CHECK(get_prompt(run_game(two_players, "h8 h9 replay")) == "replay> ");
    CHECK(get_prompt(run_game(two_players, game + "replay go_4 play")) == "Stone 5 of 5, Black> ");
}

TEST_CASE("A longer game to start from is played as it is, with a notice") {
    const ProcessResult result = run_game({"--swap2", "--from", "h8h9a1b2c4e5"});
    CHECK_THAT(result.error_output, has_substring("--swap2 applies from the next"));
    CHECK(get_prompt(result) == "Black (X)> ");
}

TEST_CASE("A hint in the opening names a color") {
    CHECK_THAT(run_game(two_players, good_for_black + std::string("hint")).output,
               has_substring("Hint: black."));
    CHECK_THAT(run_game(two_players, good_for_white + std::string("hint")).output,
               has_substring("Hint: white."));
}

TEST_CASE("The opening is translated into Chinese, within 80 columns") {
    const ProcessResult result =
        run_game({"--swap2", "--two-players", "--lang", "zh"}, "h8 h9 a1 black");
    CHECK_THAT(result.output, has_substring("玩家 1 是白方，玩家 2 是黑方。"));
    CHECK(get_max_line_width(result.output) <= 80);
    CHECK(get_max_line_width(run_game(two_players, "h8 h9 a1 two b2 c4").output) <= 80);
}
