// Tokenizes SGF text. It builds no tree, so its memory use does not depend on the nesting depth.
#pragma once

#include "gomoku/platform/charset.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

class SgfScanner {
public:
    enum class Token { open, close, node, value };

    // A non-empty `charset_label` overrides every CA property.
    SgfScanner(std::string_view text, std::string_view charset_label);

    // Advances to the next game, skipping any text between games. Returns false if there is none.
    // Throws RecordError if the skipped text contains moves.
    bool find_game();
    // After find_game(): reads the game's "(" and looks up its charset. Throws RecordError.
    void start_game();
    // The current game's label: empty if it declares none, and utf8_label for any spelling of
    // UTF-8.
    const std::string& get_charset_label() const { return charset_label_; }
    // Throws RecordError, at the end of the text too: call it only inside a game.
    Token read_token();

    // After Token::value: the property's name, and one of its values without the escapes.
    std::string_view get_name() const { return name_; }
    std::string get_value() const;
    bool is_first_value() const { return is_first_value_; }
    std::size_t get_offset() const { return token_start_; }

private:
    std::size_t skip_whitespace(std::size_t offset) const;
    std::size_t skip_letters(std::size_t offset) const;
    void check_skipped_text(std::size_t end) const;
    std::string find_declared_charset() const;
    void set_charset(std::string_view label);
    void read_name();
    void read_value();
    bool follows_lead_byte(std::size_t offset) const;
    bool is_token_start(std::size_t offset) const;
    bool is_value_end(std::size_t offset) const;

    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t token_start_ = 0;
    std::string name_;
    std::string_view raw_value_; // with its escapes
    bool is_first_value_ = false;
    std::size_t game_count_ = 0; // started so far
    bool is_charset_fixed_;
    std::string charset_label_;
    std::optional<platform::Charset> charset_; // if the label is known and is not UTF-8
};

} // namespace gomoku
