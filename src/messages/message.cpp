#include "gomoku/messages/message.hpp"

#include "gomoku/platform/environment.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

Language detect_system_language() {
    return platform::is_locale_chinese() ? Language::chinese : Language::english;
}

std::string translate(const Message& message, Language language,
                      const std::vector<std::string>& values) {
    const std::string_view pattern = message.get_text(language);
    std::string text;
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        if (Message::is_placeholder(pattern, offset)) {
            text += values.at(static_cast<std::size_t>(pattern[offset + 1] - '0'));
            offset += 2;
        } else {
            text += pattern[offset];
        }
    }
    return text;
}

} // namespace gomoku
