#include "gomoku/net/protocol.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/game/rule_names.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {
namespace {

using Keywords = std::initializer_list<std::string_view>;

// Each list is in the order of its type's values.
const Keywords role_keywords = {"host", "guest"};
const Keywords opening_keywords = {"plain", "swap2"};
const Keywords resignation_keywords = {"playing", "resigned"};
const Keywords proposal_keywords = {"undo-host", "undo-guest", "rematch"};
const Keywords close_keywords = {"quit", "version", "code", "taken", "fault"};

template <typename Value> std::string get_keyword(Keywords keywords, Value value) {
    return std::string(keywords.begin()[static_cast<std::size_t>(value)]);
}

std::string format_action(const Action& action) {
    const Point* point = std::get_if<Point>(&action);
    return point ? point_name(*point) : get_choice_name(std::get<Swap2Choice>(action));
}

// Reads a message's fields in order. An invalid field is recorded, for is_valid() at the end.
class FieldReader {
public:
    explicit FieldReader(std::string_view text) : remaining_text_(text) {}

    bool is_at_end() const {
        return remaining_text_.find_first_not_of(' ') == std::string_view::npos;
    }
    bool is_valid() const { return has_valid_fields_ && is_at_end(); }

    std::string_view read_field() {
        remaining_text_.remove_prefix(
            std::min(remaining_text_.find_first_not_of(' '), remaining_text_.size()));
        const std::string_view field = remaining_text_.substr(0, remaining_text_.find(' '));
        remaining_text_.remove_prefix(field.size());
        return field;
    }

    int read_integer(int min_value, int max_value) {
        const std::string_view digits = read_field();
        const char* const end = digits.data() + digits.size();
        int value = 0;
        const std::from_chars_result result = std::from_chars(digits.data(), end, value);
        require_condition(result.ec == std::errc() && result.ptr == end && value >= min_value &&
                          value <= max_value);
        return value;
    }

    std::string read_token() {
        const std::string_view field = read_field();
        require_condition(is_token(field));
        return std::string(field);
    }

    template <typename Value> Value read_keyword(Keywords keywords) {
        const auto* const iterator = std::find(keywords.begin(), keywords.end(), read_field());
        require_condition(iterator != keywords.end());
        return static_cast<Value>(has_valid_fields_ ? iterator - keywords.begin() : 0);
    }

    Rule read_rule() {
        const std::optional<Rule> parsed_rule = parse_rule(read_field());
        require_condition(parsed_rule.has_value());
        return parsed_rule.value_or(Rule::freestyle);
    }

    Action read_action() {
        const std::string name(read_field());
        if (const std::optional<Swap2Choice> choice = parse_choice(name)) {
            return *choice;
        }
        // parse_point() accepts several notations, but only the canonical name is valid here.
        const Point point = parse_point(name).value_or(Point{-1, -1});
        require_condition(point.row >= 0 && point.column >= 0 && point.column <= 'z' - 'a' &&
                          point_name(point) == name);
        return point;
    }

private:
    void require_condition(bool condition) { has_valid_fields_ = has_valid_fields_ && condition; }

    std::string_view remaining_text_;
    bool has_valid_fields_ = true;
};

GameSnapshot read_snapshot(FieldReader& fields) {
    GameSnapshot snapshot;
    snapshot.session_id = fields.read_token();
    snapshot.round = fields.read_integer(1, max_field_value);
    snapshot.config.rule = fields.read_rule();
    snapshot.config.board_size = fields.read_integer(Board::min_size, Board::max_size);
    snapshot.config.uses_swap2 = fields.read_keyword<bool>(opening_keywords);
    snapshot.config.first_player = fields.read_keyword<PeerRole>(role_keywords);
    snapshot.has_resigned = fields.read_keyword<bool>(resignation_keywords);
    while (!fields.is_at_end()) {
        snapshot.actions.push_back(fields.read_action());
    }
    return snapshot;
}

Checkpoint read_checkpoint(FieldReader& fields) {
    Checkpoint checkpoint;
    checkpoint.tag = fields.read_token();
    checkpoint.log.commit_count = fields.read_integer(0, max_field_value);
    checkpoint.log.last_type = fields.read_keyword<ProposalType>(proposal_keywords);
    const int max_consent_count = static_cast<int>(proposal_keywords.size());
    const int consent_count =
        std::min(fields.read_integer(0, max_consent_count), max_consent_count);
    for (int index = 0; index < consent_count; ++index) {
        checkpoint.log.consents.insert(fields.read_keyword<ProposalType>(proposal_keywords));
    }
    checkpoint.has_peer_resigned = fields.read_keyword<bool>(resignation_keywords);
    checkpoint.snapshot = read_snapshot(fields);
    return checkpoint;
}

struct MessageReader {
    std::string_view keyword;
    ProtocolMessage (*read_fields)(FieldReader& fields);
};

// In the order of ProtocolMessage's alternatives. A braced initializer is evaluated left to right.
constexpr MessageReader message_readers[] = {
    {"gomoku",
     [](FieldReader& fields) -> ProtocolMessage {
         return Hello{fields.read_integer(1, max_field_value)};
     }},
    {"join",
     [](FieldReader& fields) -> ProtocolMessage {
         return Join{fields.read_token(), fields.read_token()};
     }},
    {"welcome", [](FieldReader&) -> ProtocolMessage { return Welcome{}; }},
    {"ping", [](FieldReader&) -> ProtocolMessage { return Ping{}; }},
    {"bye",
     [](FieldReader& fields) -> ProtocolMessage {
         return Bye{fields.read_keyword<CloseReason>(close_keywords)};
     }},
    {"game", [](FieldReader& fields) -> ProtocolMessage { return read_snapshot(fields); }},
    {"no-game", [](FieldReader&) -> ProtocolMessage { return EmptySnapshot{}; }},
    {"play", [](FieldReader& fields) -> ProtocolMessage { return Play{fields.read_action()}; }},
    {"ask",
     [](FieldReader& fields) -> ProtocolMessage {
         return Proposal{fields.read_integer(0, max_field_value),
                         fields.read_keyword<ProposalType>(proposal_keywords)};
     }},
    {"no", [](FieldReader&) -> ProtocolMessage { return Decline{}; }},
    {"do",
     [](FieldReader& fields) -> ProtocolMessage {
         return Commit{fields.read_keyword<ProposalType>(proposal_keywords)};
     }},
    {"resign", [](FieldReader&) -> ProtocolMessage { return Resign{}; }},
    {"checkpoint", [](FieldReader& fields) -> ProtocolMessage { return read_checkpoint(fields); }},
    {"restore",
     [](FieldReader& fields) -> ProtocolMessage {
         return fields.is_at_end() ? Restore{} : Restore{read_checkpoint(fields)};
     }},
};
static_assert(std::size(message_readers) == std::variant_size_v<ProtocolMessage>);

// Returns the fields that follow a message's keyword.
struct FieldWriter {
    using Fields = std::vector<std::string>;

    Fields operator()(const Hello& hello) const { return {std::to_string(hello.version)}; }
    Fields operator()(const Join& join) const { return {join.code, join.key}; }
    Fields operator()(const Bye& bye) const { return {get_keyword(close_keywords, bye.reason)}; }
    Fields operator()(const Play& play) const { return {format_action(play.action)}; }
    Fields operator()(const Commit& commit) const {
        return {get_keyword(proposal_keywords, commit.type)};
    }
    Fields operator()(const Proposal& proposal) const {
        return {std::to_string(proposal.revision), get_keyword(proposal_keywords, proposal.type)};
    }
    Fields operator()(const GameSnapshot& snapshot) const {
        Fields fields = {snapshot.session_id,
                         std::to_string(snapshot.round),
                         std::string(get_rule_names(snapshot.config.rule).name),
                         std::to_string(snapshot.config.board_size),
                         get_keyword(opening_keywords, snapshot.config.uses_swap2),
                         get_keyword(role_keywords, snapshot.config.first_player),
                         get_keyword(resignation_keywords, snapshot.has_resigned)};
        for (const Action& action : snapshot.actions) {
            fields.push_back(format_action(action));
        }
        return fields;
    }
    Fields operator()(const Checkpoint& checkpoint) const {
        const CommitLog& log = checkpoint.log;
        Fields fields = {checkpoint.tag, std::to_string(log.commit_count),
                         get_keyword(proposal_keywords, log.last_type),
                         std::to_string(log.consents.size())};
        for (const ProposalType consent : log.consents) {
            fields.push_back(get_keyword(proposal_keywords, consent));
        }
        fields.push_back(get_keyword(resignation_keywords, checkpoint.has_peer_resigned));
        const Fields snapshot_fields = (*this)(checkpoint.snapshot);
        fields.insert(fields.end(), snapshot_fields.begin(), snapshot_fields.end());
        return fields;
    }
    Fields operator()(const Restore& restore) const {
        return restore.checkpoint ? (*this)(*restore.checkpoint) : Fields();
    }
    template <typename EmptyMessage> Fields operator()(const EmptyMessage& /*message*/) const {
        return {};
    }
};

} // namespace

bool is_token(std::string_view text) {
    return text.size() >= min_token_length && text.size() <= max_token_length &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string_view::npos;
}

std::optional<ProtocolMessage> parse_message(std::string_view text) {
    if (!text.empty() && text.back() == '\r') {
        text.remove_suffix(1);
    }
    FieldReader fields(text);
    const std::string_view keyword = fields.read_field();
    for (const MessageReader& reader : message_readers) {
        if (reader.keyword == keyword) {
            ProtocolMessage message = reader.read_fields(fields);
            return fields.is_valid() ? std::optional(std::move(message)) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::string serialize_message(const ProtocolMessage& message) {
    std::string text(message_readers[message.index()].keyword);
    for (const std::string& field : std::visit(FieldWriter(), message)) {
        text += " " + field;
    }
    return text;
}

std::vector<ProtocolMessage> MessageParser::feed_bytes(std::string_view bytes) {
    std::vector<ProtocolMessage> messages;
    for (std::size_t offset = 0; offset < bytes.size() && !has_failed_; ++offset) {
        if (bytes[offset] != '\n') {
            partial_line_ += bytes[offset];
            has_failed_ = partial_line_.size() > max_line_length;
        } else if (std::optional<ProtocolMessage> message = parse_message(partial_line_)) {
            messages.push_back(std::move(*message));
            partial_line_.clear();
        } else {
            has_failed_ = true;
        }
    }
    return messages;
}

} // namespace gomoku::net
