// Reading and writing Piskvork's .psq.
#include "records/format_helpers.hpp"
#include "support/catch.hpp"

#include <cstddef>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("A .psq file opens with any line end, spacing or trailer") {
    const std::string psq = GENERATE("Piskvorky 15x15, 11:11, 0\r\n8,8,10\r\n9,7,0\r\n-1\r\n",
                                     "piskvorky 15x15, 0:0, 0\r8, 8\r9, 7",
                                     "\xEF\xBB\xBF\nPiskvorky 15x15;0:0;0\n\n8;8;1\n;;\n9\t7\t1\n",
                                     "Piskvorky 15x15, 7:7, 0\n8,8,1\n9,7,1\na.exe\nb.exe\n15\n");
    CAPTURE(psq);
    CHECK(read_move_string(psq) == "h8i7");
}

TEST_CASE("When player 1 moved first, the second name in a .psq file is Black's") {
    const Record record = parse_record(read_sample("league.psq"));
    CHECK(record.black_name == "other.zip");
    CHECK(record.white_name == "one.exe");
}

TEST_CASE("Presets in a .psq file are recognized by their times") {
    struct Case {
        std::vector<std::string> time_fields;
        std::size_t expected_count;
    };
    const Case example = GENERATE(
        Case{{",0", ",0", ",0", ",2500", ",0"}, 3}, Case{{",0", ",0", ",1", ",900"}, 2},
        Case{{",2", ",1", ",0", ",0", ",1", ",9000"}, 5}, Case{{",3", ",9000", ",0"}, 0},
        Case{{",450", ",0", ",0", ",70"}, 0}, Case{{",0", ",0", ",0"}, 0}, Case{{"", "", ""}, 0},
        Case{{"", "", ",70"}, 0}, Case{{",1", ",0", ",2", ",1"}, 0});
    std::string psq = "Piskvorky 15x15, 11:11, 0\n";
    for (std::size_t index = 0; index < example.time_fields.size(); ++index) {
        psq += "1," + std::to_string(index + 1) + example.time_fields[index] + "\n";
    }
    CAPTURE(psq);
    const Record record = parse_record(psq + "-1\n");
    CHECK(record.preset_move_count == example.expected_count);
    CHECK(parse_record(write_psq(record)).preset_move_count == example.expected_count);
    CHECK(parse_record(write_sgf(record)).preset_move_count == example.expected_count);
}

TEST_CASE("A damaged or misplaced move in a .psq file is rejected") {
    const std::string trailer =
        GENERATE("x,7,95\n-1", "9.7.95\n-1", "9 7 95 0\n-1", "(9,7)", "9,,12\n-1", "9,7,95 good",
                 "note\n9,7,95 good", "a.exe\nb.exe\n-1\n9,7,0", "-1\ni7j10", "-1\n(;B[hh])",
                 "-1\nPiskvorky 15x15, 0:0, 0\n8,8,0\n-1");
    CAPTURE(trailer);
    const RecordErrorCode error_code = get_record_error(make_psq("h8", trailer)).code;
    if (error_code != RecordErrorCode::invalid_point) {
        CHECK(error_code == RecordErrorCode::unread_moves);
    }
    CHECK(get_record_error("Piskvorky 15x15, 0:0, 0 8,8,0\n9,7,0").code ==
          RecordErrorCode::unread_moves);
}

TEST_CASE("The league line of a .psq file gives the rule even if text follows it") {
    CHECK(parse_record(make_psq("h8", "a\nb\n-1\n1,Renju\nround two")).game.rule() == Rule::renju);
}

TEST_CASE("Names with digits in a .psq file are not moves") {
    const std::string name =
        GENERATE("ALPHAGOMOKU.MK20.E.zip", "pbrain-1.2.3.exe", "R2D2.exe", "Gomoku 7", "2048");
    CHECK(parse_record(make_psq("h8", name + "\nb.exe\n-1\n2,Freestyle15_1")).black_name == name);
}

TEST_CASE("Names are written as Piskvork's human players, never as engine paths") {
    Record record = parse_record("(;PB[pbrain-one.exe];B[hh])");
    CHECK(write_psq(record) ==
          "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-1 pbrain-one.exe\r\nhomo-2\r\n-1\r\n");
    CHECK(parse_record(write_psq(record)).black_name == "pbrain-one.exe");
    CHECK(parse_record(write_psq(record)).white_name.empty());

    record.black_name = std::string(max_psq_name_length - 1, 'a') + "黑方";
    CHECK(parse_record(write_psq(record)).black_name == std::string(max_psq_name_length - 1, 'a'));
}
