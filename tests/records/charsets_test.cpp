// Text in charsets other than UTF-8.
#include "gomoku/records/sgf_text.hpp"
#include "records/format_helpers.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("Double-byte text without a usable label keeps its bytes and loses no move") {
    struct Text {
        std::string encoded;
        std::string expected;
    };
    const Text text =
        GENERATE(Text{"\x81\\", "\x81\\"}, Text{"\x81\\\\", "\x81\\"}, Text{"\x8F]", "\x8F]"},
                 Text{"\x8F\\]", "\x8F]"}, Text{"\xBA\xDA\x8F] (ok)", "\xBA\xDA\x8F] (ok)"},
                 Text{"\xD5\\\xB7\xBD", "\xD5\\\xB7\xBD"}, Text{"caf\xE9", "caf\xE9"},
                 Text{"[黑\\] 白", "[黑] 白"});
    const std::string label = GENERATE("", "CA[UTF-8]", "CA[unknown]");
    const std::string value = "[" + text.encoded + "]";
    CAPTURE(label, value);
    const Record record = parse_record("(;" + label + "PB" + value + "PW[w];B[hh]C" + value +
                                       ";W[ig]C" + value + ")");
    CHECK(format_move_string(record.game.moves()) == "h8i7");
    CHECK(record.black_name == text.expected);
    CHECK(record.annotations.at(1).comment == text.expected);
    CHECK(record.annotations.at(2).comment == text.expected);
}

TEST_CASE("Valid UTF-8 is parsed by the SGF specification, even where it looks like a move") {
    CHECK(read_move_string("(;C[黑\\];B[aa];B[hh])") == "h8");
}

TEST_CASE("Text is converted from its declared charset, wherever CA is in the root node") {
    struct Case {
        std::string label;
        std::string encoded;
        std::string expected;
    };
    const Case example = GENERATE(
        Case{"GBK", "\xC2\xBD\xCE\xB0", "陆伟"}, // also valid UTF-8
        Case{"gb2312", "\xD5\\", "誠"}, Case{"gb2312", "\xD5\\\\", "誠"},
        Case{"gb2312", "\xD5]\xB7\xBD", "誡方"}, Case{"gb2312", "\xD5\\]", "誡"},
        Case{"Big5", "\xB3\\\xA5\\", "許功"}, Case{"Shift_JIS", "\x95\\\x83]", "表ゾ"},
        Case{"SJIS", "\xB1\x83\\", "ｱソ"}, Case{"shift-jis", "\xB1\\]", "ｱ]"},
        Case{"EUC-KR", "\xBF\xC0\xB8\xF1", "오목"}, Case{"EUC-JP", "\xCF\xA2\xBC\xEE", "連珠"},
        Case{"ISO-8859-1", "caf\xE9\\:", "café:"}, Case{"Latin-1", "\xE9\\]x[1", "é]x[1"},
        Case{"windows-1251", "\xDF\xED", "Ян"}, Case{"ISO-8859-2", "\xB9", "š"});
    const std::string value = "[" + example.encoded + "]";
    const std::string label = "CA[" + example.label + "]";
    const std::string root =
        GENERATE(true, false) ? label + "PB" + value : "PB" + value + "PW[w]" + label;
    CAPTURE(root);
    const Record record = parse_record("(;" + root + ";B[hh]C" + value + "N" + value + ";W[ig])");
    CHECK(format_move_string(record.game.moves()) == "h8i7");
    CHECK(record.black_name == example.expected);
    CHECK(record.annotations.at(1).comment == example.expected);
    CHECK(record.annotations.at(1).other_properties == "N" + format_sgf_value(example.expected));
    CHECK_THAT(write_sgf(record), has_substring("CA[UTF-8]"));
}

TEST_CASE("GB18030 text may have four-byte characters") {
    if (!decode_text("\xC2\xBD", "GB18030")) {
        SKIP("the system has no GB18030 converter, as under Wine");
    }
    CHECK(parse_record("(;CA[GB18030]PB[\x81\x30\x89\x38\xD5\\];B[hh])").black_name == "ß誠");
}

TEST_CASE("The rule and the result are read in the declared charset") {
    const Game game = parse_record("(;CA[GBK]RU[\xC1\xAC\xD6\xE9]RE[\xBA\xCD\xC6\xE5];B[hh])").game;
    CHECK(game.rule() == Rule::renju);
    CHECK(game.is_over());
}

TEST_CASE("Each game of a collection has its own charset") {
    const std::string games = "(;CA[latin1]PB[\xE9])(;PB[\xE9])";
    CHECK(read_record(games, {{}, {}, 1}).record.black_name == "é");
    CHECK(read_record(games, {{}, {}, 2}).record.black_name == "\xE9");
}

TEST_CASE("Unlabeled text keeps its bytes and gets no label") {
    const std::string name = GENERATE("\xC2\xBD\xCE\xB0", "\xD0\xBB\xC7\xBF\xBA\xDA", "黑方");
    for (const std::string& source :
         {"(;PB[" + name + "])", "(;RE[" + name + "])", make_psq("h8", name + "\nb\n-1")}) {
        const std::string sgf = write_sgf(parse_record(source));
        CAPTURE(sgf);
        CHECK_THAT(sgf, has_substring("[" + name + "]"));
        CHECK_THAT(sgf, !has_substring("CA["));
    }
}

TEST_CASE("Text that cannot be converted keeps all of its bytes and its label") {
    const std::string label = GENERATE("CA[GBK]", "CA[x-unknown]");
    const std::string sgf = write_sgf(parse_record("(;" + label + "PB[\xC2\xBD]PW[\xFF\xFF])"));
    CAPTURE(sgf);
    CHECK_THAT(sgf, has_substring(label));
    CHECK_THAT(sgf, has_substring("PB[\xC2\xBD]PW[\xFF\xFF]"));
}

TEST_CASE("A byte-order mark determines the charset, regardless of CA") {
    CHECK(parse_record("\xEF\xBB\xBF(;CA[GBK]PB[黑方])").black_name == "黑方");
    const bool is_big_endian = GENERATE(true, false);
    const auto encode_utf16 = [&](const std::u16string& text) {
        std::string bytes;
        for (const char16_t unit : u'\uFEFF' + text) {
            const char high = static_cast<char>(unit >> 8);
            const char low = static_cast<char>(unit & 0xFF);
            bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
        }
        return bytes;
    };
    CHECK(parse_record(encode_utf16(u"(;CA[GBK]PB[黑方😀])")).black_name == "黑方😀");
    CHECK(read_move_string(encode_utf16(u"h8i9\r\n")) == "h8i9");
    const Record psq =
        parse_record(encode_utf16(u"Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n黑\r\n白\r\n"));
    CHECK(psq.black_name == "黑");
    CHECK(psq.charset == "UTF-8");
    CHECK(get_record_error(encode_utf16(u"h8") + "i").code == RecordErrorCode::invalid_utf16);
    CHECK(get_record_error(encode_utf16(u"h8\xD800 ")).code == RecordErrorCode::invalid_utf16);
}
