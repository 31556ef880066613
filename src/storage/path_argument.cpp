#include "gomoku/storage/path_argument.hpp"

#include "gomoku/platform/directories.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/util/strings.hpp"

#include <charconv>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace gomoku {
namespace {

struct Quotes {
    std::string_view open;
    std::string_view close;
};

constexpr Quotes quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
constexpr bool has_backslash_escapes = std::filesystem::path::preferred_separator == '/';

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (auto offset = text.find(from); offset != std::string::npos;
         offset = text.find(from, offset + to.size())) {
        text.replace(offset, from.size(), to);
    }
    return text;
}

std::optional<std::string> strip_quotes(const std::string& text) {
    for (const Quotes pair : quotes) {
        const std::size_t quote_length = pair.open.size() + pair.close.size();
        if (text.size() >= quote_length && starts_with(text, pair.open) &&
            text.substr(text.size() - pair.close.size()) == pair.close) {
            // A shell writes an apostrophe inside single quotes as '\''.
            return replace_all(text.substr(pair.open.size(), text.size() - quote_length), "'\\''",
                               "'");
        }
    }
    return std::nullopt;
}

std::string unescape_backslashes(const std::string& text) {
    std::string decoded;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        offset += has_backslash_escapes && text[offset] == '\\' && offset + 1 < text.size() ? 1 : 0;
        decoded += text[offset];
    }
    return decoded;
}

// "%20" is a space.
std::string decode_percent_escapes(const std::string& text) {
    std::string decoded;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        unsigned char byte = 0;
        const bool is_escape =
            text[offset] == '%' && offset + 2 < text.size() &&
            std::from_chars(&text[offset + 1], &text[offset + 3], byte, 16).ptr ==
                &text[offset + 3];
        decoded += is_escape ? static_cast<char>(byte) : text[offset];
        offset += is_escape ? 2 : 0;
    }
    return decoded;
}

} // namespace

std::string normalize_path_argument(const std::string& argument) {
    std::error_code ignored;
    if (std::filesystem::exists(platform::to_path(argument), ignored)) {
        return argument;
    }
    std::string path = strip_quotes(argument).value_or(unescape_backslashes(argument));
    if (constexpr std::string_view scheme = "file://"; starts_with(path, scheme)) {
        return decode_percent_escapes(path.substr(scheme.size()));
    }
    const std::optional<std::filesystem::path> home = platform::get_home_directory();
    if (home && (starts_with(path, "~/") || starts_with(path, "~\\"))) {
        return platform::to_utf8(*home) + path.substr(1);
    }
    return path;
}

FileArgument split_file_argument(std::string argument) {
    FileArgument result;
    argument = " " + argument + " ";
    if (const std::size_t offset = argument.find(" --force "); offset != std::string::npos) {
        result.force = true;
        argument.erase(offset, std::string_view(" --force").size());
    }
    if (const std::size_t offset = argument.find(" --game"); offset != std::string::npos) {
        const std::size_t start =
            argument.find_first_not_of(" =", offset + std::string_view(" --game").size());
        if (start != std::string::npos) {
            const std::size_t end = argument.find(' ', start);
            result.game_number = argument.substr(start, end - start);
            argument.erase(offset, end - offset);
        }
    }
    result.path = trim_whitespace(argument);
    return result;
}

} // namespace gomoku
