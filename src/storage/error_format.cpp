#include "gomoku/storage/error_format.hpp"

#include "gomoku/messages/records.hpp"
#include "gomoku/platform/paths.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>

namespace gomoku {
namespace {

const Message& select_cause_message(const RecordError& error) {
    switch (error.code) {
    case RecordErrorCode::unknown_format: break;
    case RecordErrorCode::empty: return text::file_is_empty;
    case RecordErrorCode::utf16: return text::file_is_utf16;
    case RecordErrorCode::invalid_utf16: return text::invalid_utf16;
    case RecordErrorCode::unread_moves: return text::unread_moves;
    case RecordErrorCode::truncated: return text::record_truncated;
    case RecordErrorCode::unexpected_text: return text::unexpected_text;
    case RecordErrorCode::no_such_game: return text::no_such_game;
    case RecordErrorCode::unsupported_game: return text::unsupported_game;
    case RecordErrorCode::go_game: return text::go_game;
    case RecordErrorCode::invalid_board_size: return text::invalid_board_size;
    case RecordErrorCode::invalid_point: return text::invalid_point;
    case RecordErrorCode::out_of_bounds:
        return error.move_number == 0 ? text::setup_out_of_bounds : text::move_out_of_bounds;
    case RecordErrorCode::occupied: return text::move_on_occupied_point;
    case RecordErrorCode::move_after_end: return text::move_after_end;
    case RecordErrorCode::move_after_foul: return text::move_after_foul;
    case RecordErrorCode::caro_five: return text::caro_five;
    case RecordErrorCode::unsupported_rule: return text::unsupported_rule;
    case RecordErrorCode::out_of_turn: return text::move_out_of_turn;
    case RecordErrorCode::setup_after_move: return text::setup_after_move;
    case RecordErrorCode::too_many_setup_stones: return text::too_many_setup_stones;
    }
    return text::unknown_record_format;
}

std::string format_record_error(const RecordError& error, Language language) {
    const std::string cause = translate(select_cause_message(error), language,
                                        {error.detail, std::to_string(error.move_number)});
    return error.line_number == 0 ? cause
                                  : translate(text::cause_on_line, language,
                                              {cause, std::to_string(error.line_number)});
}

} // namespace

std::string format_error_code(const std::error_code& error, Language language) {
    if (error == std::errc::is_a_directory) {
        return translate(text::is_a_directory, language);
    }
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
        return translate(text::permission_denied, language);
    }
    if (error == std::errc::no_such_file_or_directory) {
        return translate(text::no_such_path, language);
    }
    if (error == std::errc::no_space_on_device) {
        return translate(text::disk_is_full, language);
    }
    if (error == std::errc::file_too_large) {
        return translate(text::exceeds_size_limit, language);
    }
    return error.message();
}

ReadResult read_with_user_errors(const std::string& source, Language language,
                                 const std::function<ReadResult()>& read) {
    try {
        return read();
    } catch (const RecordError& error) {
        throw UserError(text::cannot_open, {source, format_record_error(error, language)});
    } catch (const std::system_error& error) {
        const std::string cause =
            error.code() == std::errc::file_too_large
                ? translate(text::file_too_large, language, {std::to_string(max_record_megabytes)})
                : format_error_code(error.code(), language);
        throw UserError(text::cannot_open, {source, cause});
    }
}

ReadResult read_game_file(const std::filesystem::path& path, Language language) {
    return read_with_user_errors(platform::to_utf8(path), language,
                                 [&] { return read_record_file(path); });
}

std::optional<Record> try_read_record(const std::filesystem::path& path, Language language,
                                      const std::function<void(const std::string&)>& notify) {
    try {
        return read_game_file(path, language).record;
    } catch (const UserError& error) {
        notify(translate(text::file_skipped, language, {error.format_message(language)}));
        return std::nullopt;
    }
}

} // namespace gomoku
