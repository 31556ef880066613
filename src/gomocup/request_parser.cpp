#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/util/strings.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku::gomocup {
namespace {

struct Command {
    std::string_view name;
    RequestType type;
    Payload payload = Payload::arguments;
    int step = 0;
};

constexpr Command commands[] = {
    {"ABOUT", RequestType::about},
    {"START", RequestType::start},
    {"RECTSTART", RequestType::start},
    {"RESTART", RequestType::restart},
    {"INFO", RequestType::info},
    {"BEGIN", RequestType::begin},
    {"TURN", RequestType::turn},
    {"BOARD", RequestType::board, Payload::stones},
    {"SWAP2BOARD", RequestType::swap2_board, Payload::points},
    {"PLAY", RequestType::play},
    {"TAKEBACK", RequestType::take_back},
    {"END", RequestType::end},

    {"YXBOARD", RequestType::board_without_reply, Payload::stones},
    {"YXNBEST", RequestType::best_move},
    {"YXSEARCHDEFEND", RequestType::best_move},
    {"YXSHOWFORBID", RequestType::show_forbidden},
    {"YXSHOWINFO", RequestType::show_info},
    {"YXHASHCLEAR", RequestType::clear_hash},
    {"YXSTOP", RequestType::stop},
    {"YXSWAP2STEP1", RequestType::swap2_step, Payload::arguments, 1},
    {"YXSWAP2STEP2", RequestType::swap2_step, Payload::arguments, 2},
    {"YXSWAP2STEP3", RequestType::swap2_step, Payload::arguments, 3},
    {"YXSOOSORVSTEP1", RequestType::soosorv_step, Payload::arguments, 1},
    {"YXSOOSORVSTEP2", RequestType::soosorv_step, Payload::points, 2},
    {"YXSOOSORVSTEP3", RequestType::soosorv_step, Payload::points, 3},
    {"YXSOOSORVSTEP4", RequestType::soosorv_step, Payload::count_and_points, 4},
    {"YXSOOSORVSTEP5", RequestType::soosorv_step, Payload::count_and_points, 5},
    {"YXSOOSORVSTEP6", RequestType::soosorv_step, Payload::points, 6},

    // Yixin-Board sends these automatically after each move.
    {"YXQUERYDATABASEALL", RequestType::ignored, Payload::skipped_list},
    {"YXBLOCKRESET", RequestType::ignored},
    {"YXBLOCKPATHRESET", RequestType::ignored},

    // Not supported, but their payload lines must not be read as commands.
    {"YXBLOCK", RequestType::unknown, Payload::skipped_list},
    {"YXBLOCKUNDO", RequestType::unknown, Payload::skipped_list},
    {"YXBLOCKPATH", RequestType::unknown, Payload::skipped_list},
    {"YXBLOCKPATHUNDO", RequestType::unknown, Payload::skipped_list},
    {"YXQUERYDATABASEONE", RequestType::unknown, Payload::skipped_list},
    {"YXDELETEDATABASEONE", RequestType::unknown, Payload::skipped_list},
    {"YXDELETEDATABASEALL", RequestType::unknown, Payload::skipped_list},
    {"YXEDITLABELDATABASE", RequestType::unknown, Payload::skipped_list},
    {"YXEDITTVDDATABASE", RequestType::unknown, Payload::skipped_list},
    {"YXSETBESTMOVEDATABASE", RequestType::unknown, Payload::skipped_list},
    {"YXCLEARBESTMOVEDATABASE", RequestType::unknown, Payload::skipped_list},
    {"YXSETDATABASE", RequestType::unknown, Payload::skipped_line},
    {"YXDBTOPOS", RequestType::unknown, Payload::skipped_line},
    {"YXDBTOTXT", RequestType::unknown, Payload::skipped_line},
    {"YXTXTTODB", RequestType::unknown, Payload::skipped_line},
    {"YXHASHDUMP", RequestType::unknown, Payload::skipped_line},
    {"YXHASHLOAD", RequestType::unknown, Payload::skipped_line},
};

// The result has an empty name if there is no such command.
Command find_command(const std::string& name) {
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
    }
    return {"", RequestType::unknown};
}

} // namespace

bool starts_search(RequestType type) {
    return type == RequestType::begin || type == RequestType::turn || type == RequestType::board ||
           type == RequestType::best_move || type == RequestType::swap2_board ||
           type == RequestType::swap2_step || type == RequestType::soosorv_step;
}

std::vector<Request> RequestParser::parse_line(const platform::InputLine& line) {
    if (payload_ == Payload::skipped_line) {
        payload_ = Payload::arguments;
        return {};
    }
    if (line.is_too_long) {
        const std::string error =
            "line too long: expected at most " + std::to_string(max_line_length) + " bytes";
        if (!pending_request_) {
            return {{RequestType::unknown, {}, error}};
        }
        pending_request_->error = error;
    }
    Tokens tokens = tokenize_line(strip_byte_order_mark(line.text));
    if (tokens.empty()) {
        return {};
    }
    const Command command = find_command(tokens.front());
    if (pending_request_ && command.name.empty()) {
        return append_to_board(std::move(tokens));
    }
    std::vector<Request> requests;
    if (pending_request_ && command.type != RequestType::info &&
        command.type != RequestType::stop) {
        pending_request_->error = "unterminated board: expected DONE before " + tokens.front();
        requests.push_back(std::exchange(pending_request_, std::nullopt).value());
    }
    Request request = {command.type, {}, {}, command.step, starts_with(tokens.front(), "YX")};
    tokens.erase(tokens.begin());
    payload_ = pending_request_ ? payload_ : command.payload;
    if (command.payload == Payload::arguments || command.payload == Payload::skipped_line) {
        request.arguments = std::move(tokens);
        requests.push_back(std::move(request));
        return requests;
    }
    if (command.payload == Payload::count_and_points && !tokens.empty() &&
        tokens.front() != "DONE") {
        request.arguments.push_back(tokens.front());
        tokens.erase(tokens.begin());
    }
    pending_request_ = std::move(request);
    const std::vector<Request> inline_requests = append_to_board(std::move(tokens));
    requests.insert(requests.end(), inline_requests.begin(), inline_requests.end());
    return requests;
}

// An invalid board is still read up to DONE, so that it gets one reply, as the manager expects.
std::vector<Request> RequestParser::append_to_board(Tokens tokens) {
    constexpr std::size_t max_number_count = 3 * Board::max_size * Board::max_size;
    Request board = std::exchange(pending_request_, std::nullopt).value();
    const bool is_done = !tokens.empty() && tokens.back() == "DONE";
    if (is_done) {
        tokens.pop_back();
    }
    if (payload_ == Payload::skipped_list) {
        tokens.clear();
    }
    const std::size_t numbers_per_stone = payload_ == Payload::stones ? 3 : 2;
    if (tokens.size() % numbers_per_stone != 0 || !parse_numbers(tokens)) {
        board.error = "invalid stone " + quote_tokens(tokens) + ": expected " +
                      (numbers_per_stone == 2 ? "x,y" : "x,y,1 or x,y,2");
    } else if (board.arguments.size() + tokens.size() > max_number_count) {
        board.error = "too many stones: expected at most " +
                      std::to_string(Board::max_size * Board::max_size);
    } else {
        board.arguments.insert(board.arguments.end(), tokens.begin(), tokens.end());
    }
    if (is_done) {
        return {board};
    }
    pending_request_ = std::move(board);
    return {};
}

} // namespace gomoku::gomocup
