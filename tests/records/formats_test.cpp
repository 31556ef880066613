// Properties of every format: errors, round trips and mutations.
#include "records/format_helpers.hpp"
#include "records/round_trip.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;
using namespace std::string_literals;

namespace {

// Generates text mostly from fragments that are special to a parser.
std::string generate_special_text(std::mt19937& random_engine) {
    const std::vector<std::string> fragments = {"]", "\\",   "[",    ";B[aa]", ")",   "(",
                                                " ", "\n",   "\r",   "C",      "7,7", "黑",
                                                "é", "\x81", "\xE9", "\0"s};
    std::string text;
    for (auto count = random_engine() % 7; count > 0; --count) {
        text += fragments[random_engine() % fragments.size()];
    }
    return text;
}

Record generate_record(std::mt19937& random_engine) {
    Board board(Board::min_size + static_cast<int>(random_engine() % 18));
    const bool has_setup = random_engine() % 3 == 0;
    for (int stone_count = 0; has_setup && stone_count < 4; ++stone_count) {
        board.set({static_cast<int>(random_engine() % 5), static_cast<int>(random_engine() % 5)},
                  random_engine() % 2 == 0 ? Stone::black : Stone::white);
    }
    Record record;
    record.game = Game(board, static_cast<Rule>(random_engine() % 3),
                       has_setup && random_engine() % 2 == 0 ? Stone::white : Stone::black);
    record.annotations.push_back({generate_special_text(random_engine), ""});
    for (auto move_count = random_engine() % 40; move_count > 0 && !record.game.is_over();
         --move_count) {
        record.game.play(test::pick_random_move(record.game, random_engine));
        record.annotations.push_back({generate_special_text(random_engine), ""});
    }
    if (!record.game.is_over() && random_engine() % 2 == 0) {
        const auto winner = static_cast<Stone>(random_engine() % 3);
        const bool is_resignation = winner != Stone::none && random_engine() % 2 == 0;
        record.game.declare_result(
            {is_resignation ? Ending::resignation : Ending::adjudication, winner});
    }
    record.black_name = generate_special_text(random_engine);
    record.white_name = generate_special_text(random_engine);
    record.charset = random_engine() % 2 == 0 ? "x-unknown" : "";
    record.preset_move_count = random_engine() % (record.game.moves().size() + 1);
    record.rated_level = generate_special_text(random_engine);
    record.game_id = generate_special_text(random_engine);
    record.players = PlayerAssignment{random_engine() % 2 == 0, random_engine() % 2 == 0,
                                      generate_special_text(random_engine)};
    return record;
}

void check_same_game(const Game& game, const Game& expected) {
    REQUIRE(game.board().size() == expected.board().size());
    CHECK(game.moves() == expected.moves());
    CHECK(game.to_move() == expected.to_move());
    int difference_count = 0;
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            difference_count +=
                game.board().at({row, column}) != expected.board().at({row, column});
        }
    }
    CHECK(difference_count == 0);
}

} // namespace

TEST_CASE("An invalid record is rejected with its error code, line number and move number") {
    struct Case {
        std::string bytes;
        RecordErrorCode error_code;
        std::size_t line_number;
        std::size_t move_number;
    };
    const std::string capture = ";B[ba];W[aa];B[ab]";
    const std::vector<Case> cases = {
        {" \n", RecordErrorCode::empty, 0, 0},
        {"Dear diary (private)", RecordErrorCode::unknown_format, 0, 0},
        {"(\0;\0)\0"s, RecordErrorCode::utf16, 0, 0},
        {"\0(\0;\0)"s, RecordErrorCode::utf16, 0, 0},
        {"(;B[hh]\r\n;W[i", RecordErrorCode::truncated, 2, 0},
        {"(;B[hh]\r\r;W[hh])", RecordErrorCode::occupied, 3, 2},
        {"(;B[hh];W[pa])", RecordErrorCode::out_of_bounds, 1, 2},
        {"(;AB[pp])", RecordErrorCode::out_of_bounds, 1, 0},
        {"(;B[hh];W[];B[ii])", RecordErrorCode::out_of_turn, 1, 2},
        {"(;B[h8])", RecordErrorCode::invalid_point, 1, 0},
        {"(;B[hh];AW[aa])", RecordErrorCode::setup_after_move, 1, 0},
        {"(;B[hh]);W[ii])", RecordErrorCode::unread_moves, 1, 0},
        {"(;PB[a]?;B[hh])", RecordErrorCode::unexpected_text, 1, 0},
        {"(;SZ[15:13])", RecordErrorCode::invalid_board_size, 1, 0},
        {"(;SZ[23])", RecordErrorCode::invalid_board_size, 1, 0},
        {"(;GM[3])", RecordErrorCode::unsupported_game, 1, 0},
        {"(;GM[1]SZ[19]" + capture + ")", RecordErrorCode::go_game, 0, 0},
        {"(;SZ[9]" + capture + ";W[ee];B[aa])", RecordErrorCode::go_game, 0, 0},
        {"a1a2b1b2c1c2d1d2e1e2", RecordErrorCode::move_after_end, 0, 10},
        {"Piskvorky 15x15, 0:0, 0\n8,8\n0,3\n", RecordErrorCode::out_of_bounds, 3, 2},
        {"Piskvorky 15x15, 0:0, 0\n8,8\n9,", RecordErrorCode::truncated, 3, 0},
        {"Piskvorky 15x15, 0:0, 0\n8,8\nx,9\n7,7\n", RecordErrorCode::unread_moves, 4, 0},
        {"Piskvorky 15x20, 0:0, 0\n", RecordErrorCode::invalid_board_size, 1, 0},
    };
    for (const Case& test_case : cases) {
        CAPTURE(test_case.bytes);
        const RecordError error = get_record_error(test_case.bytes);
        CHECK(error.code == test_case.error_code);
        CHECK(error.line_number == test_case.line_number);
        CHECK(error.move_number == test_case.move_number);
    }
}

TEST_CASE("Each format preserves its data through writing and reading") {
    std::mt19937 random_engine(1);
    for (int round = 0; round < 300; ++round) {
        Record record = generate_record(random_engine);
        const std::string sgf = write_sgf(record);
        CAPTURE(round, sgf);
        Record reread = parse_record(sgf);
        check_same_game(reread.game, record.game);
        CHECK(reread.game.rule() == record.game.rule());
        CHECK(reread.game.result().ending == record.game.result().ending);
        CHECK(reread.game.result().winner == record.game.result().winner);
        CHECK(reread.black_name == record.black_name);
        CHECK(reread.white_name == record.white_name);
        CHECK(reread.players == record.players);
        CHECK(reread.rated_level == record.rated_level);
        CHECK(reread.game_id == record.game_id);
        CHECK(reread.preset_move_count == record.preset_move_count);
        reread.annotations.resize(record.annotations.size());
        for (std::size_t index = 0; index < record.annotations.size(); ++index) {
            CHECK(reread.annotations[index].comment == record.annotations[index].comment);
        }
        if (has_default_start(record.game)) {
            check_same_game(parse_record(write_psq(record)).game, record.game);
            record.black_name = round % 2 == 0 ? "" : "张三 (1)";
            record.white_name = "-1";
            CHECK(parse_record(write_psq(record)).black_name == record.black_name);
            CHECK(parse_record(write_psq(record)).white_name == record.white_name);
        }
    }
}

TEST_CASE("Any mutation of a record opens or is rejected with a RecordError") {
    const std::string original = read_sample(GENERATE("version1.sgf", "unusual.sgf", "league.psq"));
    std::mt19937 random_engine(2);
    constexpr int round_count = 1500;
    int opened_count = 0;
    for (int round = 0; round < round_count; ++round) {
        std::string bytes = original;
        for (auto edit_count = 1 + random_engine() % 3; edit_count > 0; --edit_count) {
            const std::size_t offset = random_engine() % bytes.size();
            const std::string insertions[] = {"", generate_special_text(random_engine),
                                              std::string(1, static_cast<char>(random_engine())),
                                              bytes.substr(random_engine() % bytes.size(), 8)};
            const std::size_t removed_count = random_engine() % 3;
            bytes.replace(offset, removed_count, insertions[random_engine() % 4]);
        }
        CAPTURE(bytes);
        opened_count += test::verify_round_trip(bytes) ? 1 : 0;
    }
    CHECK(opened_count > round_count / 10);
    CHECK(opened_count < round_count);
}

TEST_CASE("An unescaped comment gives the whole game or an error") {
    constexpr std::string_view alphabet = "]])([; x1\n";
    constexpr int round_count = 3000;
    std::mt19937 random_engine(3);
    int opened_count = 0;
    for (int round = 0; round < round_count; ++round) {
        std::string comment(1 + random_engine() % 5, ' ');
        for (char& byte : comment) {
            byte = alphabet[random_engine() % alphabet.size()];
        }
        const std::string suffix = round % 2 == 0 ? ";W[ii];B[jj])" : "(;W[ii];B[jj])(;W[aa]))";
        const std::string sgf = "(;GM[4];B[hh]C[" + comment + "]" + suffix;
        CAPTURE(sgf);
        if (verify_round_trip(sgf)) {
            ++opened_count;
            CHECK(read_move_string(sgf) == "h8i9j10");
        }
    }
    CHECK(opened_count > round_count / 10);
}
