#include "gomoku/records/sgf_text.hpp"

#include "gomoku/records/charsets.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_scanner.hpp"
#include "gomoku/util/strings.hpp"

#include <optional>
#include <string>
#include <utility>

namespace gomoku {
namespace {

class TextDecoder {
public:
    explicit TextDecoder(std::string charset_label) : charset_label_(std::move(charset_label)) {}

    void decode_value(std::string& value) {
        const std::optional<std::string> text = decode_text(value, charset_label_);
        has_failed_ = has_failed_ || !text;
        value = text.value_or("");
    }

    // `properties` is escaped SGF, as in Annotation::other_properties.
    void decode_properties(std::string& properties) {
        const std::string encoded = std::exchange(properties, "") + ")";
        SgfScanner scanner(encoded, charset_label_);
        while (!has_failed_ && scanner.read_token() == SgfScanner::Token::value) {
            std::string value = scanner.get_value();
            decode_value(value);
            properties += scanner.is_first_value() ? scanner.get_name() : "";
            properties += format_sgf_value(value);
        }
    }

    bool has_failed() const { return has_failed_; }

private:
    std::string charset_label_;
    bool has_failed_ = false;
};

} // namespace

std::optional<std::string> decode_text(const std::string& bytes, std::string_view charset_label) {
    if (is_all_ascii(bytes)) {
        return bytes;
    }
    const std::optional<platform::Charset> charset = find_charset(charset_label);
    return charset ? platform::convert_to_utf8(bytes, *charset) : std::nullopt;
}

void decode_record_text(Record& record) {
    if (record.charset == utf8_label) {
        return;
    }
    Record decoded = record;
    TextDecoder decoder(record.charset);
    for (std::string* value : {&decoded.black_name, &decoded.white_name, &decoded.event,
                               &decoded.date, &decoded.rated_level, &decoded.game_id}) {
        decoder.decode_value(*value);
    }
    if (decoded.players) {
        decoder.decode_value(decoded.players->level);
    }
    for (Annotation& annotation : decoded.annotations) {
        decoder.decode_value(annotation.comment);
        decoder.decode_properties(annotation.other_properties);
    }
    const std::optional<std::string> result_text = decode_text(record.result_text, record.charset);
    if (!decoder.has_failed() && (result_text || find_charset(record.charset))) {
        decoded.result_text = result_text.value_or(""); // if invalid, the game has the result
        decoded.charset = utf8_label;
        record = std::move(decoded);
    }
}

} // namespace gomoku
