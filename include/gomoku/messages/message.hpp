// A user-visible text in both languages. The catalogs in messages/ define them, one file per topic.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

enum class Language { english, chinese };

Language detect_system_language();

// {0} to {9} are placeholders, which translate() substitutes.
class Message {
public:
    // For a constexpr message, a missing translation or placeholder is a compile error.
    constexpr Message(std::string_view english, std::string_view chinese)
        : english_(english), chinese_(chinese) {
        if (english.empty() != chinese.empty() ||
            get_placeholder_mask(english) != get_placeholder_mask(chinese)) {
            throw std::logic_error("english and chinese must have the same placeholders");
        }
    }

    constexpr std::string_view get_text(Language language) const {
        return language == Language::chinese ? chinese_ : english_;
    }

    static constexpr bool is_placeholder(std::string_view text, std::size_t offset) {
        return offset + 2 < text.size() && text[offset] == '{' && text[offset + 1] >= '0' &&
               text[offset + 1] <= '9' && text[offset + 2] == '}';
    }

private:
    // Bit N is set if `text` contains {N}.
    static constexpr unsigned get_placeholder_mask(std::string_view text) {
        unsigned mask = 0;
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            mask |= is_placeholder(text, offset)
                        ? 1U << static_cast<unsigned>(text[offset + 1] - '0')
                        : 0;
        }
        return mask;
    }

    std::string_view english_;
    std::string_view chinese_;
};

std::string translate(const Message& message, Language language,
                      const std::vector<std::string>& values = {});

} // namespace gomoku
