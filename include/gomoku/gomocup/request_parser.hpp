// Assembles a manager's lines into requests: BOARD, its stones and DONE form one request.
#pragma once

#include "gomoku/gomocup/codec.hpp"
#include "gomoku/platform/streams.hpp"

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::gomocup {

enum class RequestType {
    unknown,
    ignored, // an unsupported command that expects no reply
    about,
    start,
    restart,
    info,
    begin,
    turn,
    board,
    board_without_reply, // YXBOARD
    swap2_board,
    swap2_step,   // YXSWAP2STEP1 to 3
    soosorv_step, // YXSOOSORVSTEP1 to 6
    best_move,    // YXNBEST
    play,
    take_back,
    show_forbidden,
    show_info,
    clear_hash,
    stop,
    end,
};

struct Request {
    RequestType type = RequestType::unknown;
    Tokens arguments;      // for a board, the numbers of all its lines
    std::string error;     // the parse error, or empty
    int step = 0;          // the 1-based step of an opening
    bool is_yixin = false; // its name starts with YX
};

// Whether the reply to a request of `type` requires a search.
bool starts_search(RequestType type);

// What follows a command's name.
enum class Payload {
    arguments,        // on the same line
    stones,           // x,y,owner until DONE
    points,           // x,y until DONE
    count_and_points, // one number, then x,y until DONE
    skipped_list,     // any lines until DONE
    skipped_line,     // one more line, such as a path
};

// An invalid request. The manager receives ERROR followed by what().
class ProtocolError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class RequestParser {
public:
    // Enough for a full board on one line.
    static constexpr std::size_t max_line_length = 16384;

    // Returns the requests that `line` completes. A command that interrupts a board completes two.
    std::vector<Request> parse_line(const platform::InputLine& line);

private:
    std::vector<Request> append_to_board(Tokens tokens);

    std::optional<Request> pending_request_; // still waiting for its DONE
    Payload payload_ = Payload::arguments;   // of the latest command that had one
};

} // namespace gomoku::gomocup
