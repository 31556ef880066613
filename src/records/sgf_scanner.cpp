// The end of a value can be ambiguous. In GBK, Big5 and Shift JIS, the second byte of a
// character can equal "\" or "]", and programs differ in whether they escape it:
//
//     C[<81>\];B[hh]       one character, <81 5C>, and then a move
//     C[<81>\] more]       one character, <81 5D>, escaped
//     C[<81>] more]        the same character, not escaped
//
// Charset labels are often wrong or missing, so after a lead byte, a "]" ends the value only if SGF
// syntax follows it. The same applies to a "]" that matches a "[" in a comment: C[see [1] here].
#include "gomoku/records/sgf_scanner.hpp"

#include "gomoku/records/charsets.hpp"
#include "gomoku/records/record_error.hpp"
#include "gomoku/records/unread_moves.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {
namespace {

bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

// c-gomoku-cli copies the names of engines into these properties without escaping them.
bool is_name_property(std::string_view property) {
    return property == "PB" || property == "PW" || property == "EV";
}

RecordError make_unexpected_text_error(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset, RecordError::max_detail_length);
    return RecordError(RecordErrorCode::unexpected_text, rest.substr(0, rest.find_first_of("\r\n")),
                       offset);
}

} // namespace

SgfScanner::SgfScanner(std::string_view text, std::string_view charset_label)
    : text_(text), is_charset_fixed_(!charset_label.empty()) {
    set_charset(charset_label);
}

std::size_t SgfScanner::skip_whitespace(std::size_t offset) const {
    while (offset < text_.size() && is_whitespace(text_[offset])) {
        ++offset;
    }
    return offset;
}

std::size_t SgfScanner::skip_letters(std::size_t offset) const {
    while (offset < text_.size() && is_letter(text_[offset])) {
        ++offset;
    }
    return offset;
}

bool SgfScanner::find_game() {
    std::size_t start = text_.find('(', offset_);
    for (; start != std::string_view::npos; start = text_.find('(', start + 1)) {
        const std::size_t content_offset = skip_whitespace(start + 1);
        if (content_offset == text_.size() || text_[content_offset] == ';') {
            break;
        }
    }
    const bool has_game = start != std::string_view::npos;
    if (has_game || game_count_ > 0) { // text without any game is not SGF
        check_skipped_text(has_game ? start : text_.size());
    }
    offset_ = has_game ? start : text_.size();
    return has_game;
}

void SgfScanner::start_game() {
    ++game_count_;
    read_token(); // "("
    if (!is_charset_fixed_) {
        set_charset("");
        set_charset(find_declared_charset());
    }
}

// An unmatched ")", or "])" inside a value, ends a game early and leaves the rest of it outside.
void SgfScanner::check_skipped_text(std::size_t end) const {
    reject_unread_moves(text_, offset_, end);
    const std::string_view skipped = text_.substr(offset_, end - offset_);
    // Trees after the end of a value, or before an unmatched ")", are branches and not games.
    const bool ends_value = skipped.find(']') < skipped.find('[') && end < text_.size();
    const bool closes_branches = game_count_ > 1 && starts_with(trim_whitespace(skipped), ")");
    if (game_count_ > 0 &&
        (ends_value || closes_branches || starts_with(trim_whitespace(skipped), ";"))) {
        throw make_unexpected_text_error(text_, skip_whitespace(offset_));
    }
}

// CA applies to the whole game, including the properties before it in the root node.
std::string SgfScanner::find_declared_charset() const {
    SgfScanner lookahead = *this;
    lookahead.read_token(); // ";"
    while (lookahead.read_token() == Token::value) {
        if (lookahead.get_name() == "CA") {
            return lookahead.get_value();
        }
    }
    return "";
}

void SgfScanner::set_charset(std::string_view label) {
    charset_label_ = is_utf8_label(label) ? utf8_label : trim_whitespace(label);
    charset_ = label.empty() ? std::nullopt : find_charset(label);
}

SgfScanner::Token SgfScanner::read_token() {
    offset_ = token_start_ = skip_whitespace(offset_);
    if (offset_ == text_.size()) {
        throw RecordError(RecordErrorCode::truncated, "", offset_);
    }
    const char byte = text_[offset_];
    if (byte == '(' || byte == ')' || byte == ';') {
        ++offset_;
        name_.clear();
        if (byte == ';') {
            return Token::node;
        }
        return byte == '(' ? Token::open : Token::close;
    }
    is_first_value_ = byte != '[';
    if (is_first_value_) {
        read_name();
    }
    if (name_.empty() || text_[offset_] != '[') {
        throw make_unexpected_text_error(text_, token_start_);
    }
    read_value();
    return Token::value;
}

// Before FF[4], lowercase letters among uppercase ones were ignored: "AddBlack" is "AB".
void SgfScanner::read_name() {
    const std::size_t start = offset_;
    offset_ = skip_letters(offset_);
    const std::string_view raw_text = text_.substr(start, offset_ - start);
    const bool has_uppercase = std::any_of(raw_text.begin(), raw_text.end(), is_uppercase);
    name_.clear();
    for (const char letter : raw_text) {
        if (is_uppercase(letter) || !has_uppercase) {
            name_ += is_uppercase(letter) ? letter : static_cast<char>(letter - 'a' + 'A');
        }
    }
    offset_ = skip_whitespace(offset_);
    if (offset_ == text_.size()) {
        throw RecordError(RecordErrorCode::truncated, "", offset_);
    }
}

void SgfScanner::read_value() {
    const std::size_t start = ++offset_;
    bool may_contain_brackets = is_name_property(name_);
    std::size_t open_bracket_count = 0;
    for (; offset_ < text_.size(); ++offset_) {
        const char byte = text_[offset_];
        open_bracket_count += byte == '[' && name_ == "C" ? 1 : 0;
        if (byte != '\\' && byte != ']') {
            continue;
        }
        const bool is_after_lead_byte = follows_lead_byte(offset_);
        may_contain_brackets = may_contain_brackets || is_after_lead_byte;
        if (byte == '\\') {
            const bool is_trail_byte = is_after_lead_byte &&
                                       starts_with(text_.substr(offset_), "\\]") &&
                                       is_token_start(offset_ + 2);
            offset_ += is_trail_byte ? 0 : 1;
        } else if ((!may_contain_brackets && open_bracket_count == 0) ||
                   is_token_start(offset_ + 1) || is_value_end(offset_ + 1)) {
            raw_value_ = text_.substr(start, offset_++ - start);
            return;
        }
        open_bracket_count -=
            open_bracket_count > 0 && starts_with(text_.substr(offset_), "]") ? 1 : 0;
    }
    throw RecordError(RecordErrorCode::truncated, "", start);
}

// In an unknown charset, the bytes above ASCII are assumed to pair up unless they are UTF-8.
bool SgfScanner::follows_lead_byte(std::size_t offset) const {
    std::size_t start = offset;
    while (!is_ascii(text_[start - 1])) { // the value's "[" stops this
        --start;
    }
    const std::string_view run = text_.substr(start, offset - start);
    if (charset_) {
        return ends_with_lead_byte(run, *charset_);
    }
    const bool may_be_utf8 = charset_label_.empty() || charset_label_ == utf8_label;
    return run.size() % 2 == 1 && !(may_be_utf8 && is_utf8(run));
}

// Whether a value, a property or the end of the text follows `offset`, after any of ";()".
bool SgfScanner::is_token_start(std::size_t offset) const {
    const std::size_t name_offset =
        std::min(text_.find_first_not_of(";() \t\r\n", offset), text_.size());
    const std::size_t value_offset = skip_whitespace(skip_letters(name_offset));
    if (name_offset == text_.size() || value_offset == text_.size() || text_[value_offset] != '[') {
        return name_offset == text_.size();
    }
    return value_offset > name_offset || value_offset == skip_whitespace(offset);
}

// Whether scanning from `offset` to the next "]" would consume a property, or find no "]".
bool SgfScanner::is_value_end(std::size_t offset) const {
    const std::size_t next_bracket = text_.find(']', offset);
    const std::string_view between = text_.substr(offset, next_bracket - offset);
    const auto starts_value = [](char first, char second) {
        return is_uppercase(first) && second == '[';
    };
    return next_bracket == std::string_view::npos ||
           contains_moves(text_.substr(offset, next_bracket + 1 - offset)) ||
           std::adjacent_find(between.begin(), between.end(), starts_value) != between.end();
}

std::string SgfScanner::get_value() const {
    const std::string_view raw_text = raw_value_;
    const auto start = static_cast<std::size_t>(raw_text.data() - text_.data());
    std::string value;
    for (std::size_t offset = 0; offset < raw_text.size(); ++offset) {
        const bool may_escape = raw_text[offset] == '\\' && offset + 1 < raw_text.size();
        if (may_escape && (raw_text[offset + 1] == '\\' || raw_text[offset + 1] == ']' ||
                           !follows_lead_byte(start + offset))) {
            if (is_line_break(raw_text[++offset])) {
                // An escaped line break, which may be two bytes long, is removed.
                const std::string_view byte_pair = raw_text.substr(offset, 2);
                offset += byte_pair == "\r\n" || byte_pair == "\n\r" ? 1 : 0;
                continue;
            }
        }
        value += raw_text[offset];
    }
    return value;
}

} // namespace gomoku
