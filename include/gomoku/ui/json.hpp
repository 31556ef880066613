// JSON output. Each function returns a whole value, which may go inside another.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

struct JsonField {
    std::string name;
    std::string value;
};

// `text` is not escaped, so it must be a keyword or a move string.
std::string format_json_string(std::string_view text);
// std::nullopt becomes null.
std::string format_json_number(std::optional<int> number);
std::string format_json_array(const std::vector<std::string>& values);
std::string format_json_object(const std::vector<JsonField>& fields);

} // namespace gomoku
