#include "gomoku/ui/user_error.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/platform/out_of_memory.hpp"
#include "gomoku/platform/text.hpp"

#include <exception>
#include <string>
#include <vector>

namespace gomoku {

std::string UserError::format_message(Language language) const {
    std::vector<std::string> sanitized_values;
    sanitized_values.reserve(values_.size());
    for (const std::string& value : values_) {
        sanitized_values.push_back(platform::sanitize_text(value));
    }
    return translate(message_, language, sanitized_values);
}

std::string format_exception(const std::exception& error, Language language) {
    return platform::is_out_of_memory(error) ? translate(text::out_of_memory, language)
                                             : platform::sanitize_text(error.what());
}

} // namespace gomoku
