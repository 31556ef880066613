#include "gomoku/ui/json.hpp"

#include "gomoku/ui/columns.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

std::string format_json_string(std::string_view text) {
    return '"' + std::string(text) + '"';
}

std::string format_json_number(std::optional<int> number) {
    return number ? std::to_string(*number) : "null";
}

std::string format_json_array(const std::vector<std::string>& values) {
    return "[" + join_strings(values, ", ") + "]";
}

std::string format_json_object(const std::vector<JsonField>& fields) {
    std::vector<std::string> pairs;
    for (const JsonField& field : fields) {
        pairs.push_back(format_json_string(field.name) + ": " + field.value);
    }
    return "{" + join_strings(pairs, ", ") + "}";
}

} // namespace gomoku
