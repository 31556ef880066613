#include "gomoku/cli/match_files.hpp"

#include "gomoku/messages/match.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/storage/error_format.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

const Message& get_error_message(match::OpeningErrorCode code) {
    switch (code) {
    case match::OpeningErrorCode::out_of_bounds: return text::opening_out_of_bounds;
    case match::OpeningErrorCode::occupied: return text::opening_occupied;
    case match::OpeningErrorCode::game_over: return text::opening_game_over;
    default: return text::opening_invalid_syntax;
    }
}

std::string read_opening_file(const std::string& path, Language language) {
    constexpr std::size_t max_megabytes = 16;
    try {
        return platform::read_file(platform::to_path(path), max_megabytes << 20U);
    } catch (const std::system_error& error) {
        throw UserError(text::cannot_open, {path, error.code() == std::errc::file_too_large
                                                      ? translate(text::file_too_large, language,
                                                                  {std::to_string(max_megabytes)})
                                                      : format_error_code(error.code(), language)});
    }
}

} // namespace

std::vector<match::Opening> load_openings(const std::string& path, const Game& empty_game,
                                          Language language) {
    const std::string bytes = read_opening_file(path, language);
    try {
        std::vector<match::Opening> openings = match::parse_openings(bytes, empty_game);
        if (openings.empty()) {
            throw UserError(text::no_openings, {path});
        }
        return openings;
    } catch (const match::OpeningError& error) {
        throw UserError(get_error_message(error.code), {path, std::to_string(error.line_number),
                                                        std::to_string(error.move_number)});
    }
}

MatchFile::MatchFile(const std::string& path, Language language)
    : path_(platform::to_path(path)), language_(language) {
    try {
        platform::create_file(path_, "");
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_exists) {
            throw UserError(text::match_file_exists, {path});
        }
        throw UserError(text::cannot_write, {path, format_error_code(error.code(), language)});
    }
}

MatchFile::~MatchFile() {
    std::error_code ignored;
    if (!has_games_) {
        std::filesystem::remove(path_, ignored);
    }
}

void MatchFile::append_record(const Record& record) {
    const std::string sgf = write_sgf(record);
    std::error_code ignored;
    const std::uintmax_t previous_size = std::filesystem::file_size(path_, ignored);
    std::ofstream file(path_, std::ios::binary | std::ios::app);
    file << sgf;
    file.close();
    if (!file) {
        const std::error_code error(errno, std::generic_category());
        std::filesystem::resize_file(path_, previous_size, ignored);
        throw UserError(text::cannot_write,
                        {platform::to_utf8(path_), format_error_code(error, language_)});
    }
    has_games_ = true;
}

} // namespace gomoku
