#include "gomoku/storage/game_writer.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {

std::optional<RecordFormat> detect_format(const std::filesystem::path& path) {
    const std::string extension = to_lowercase(platform::to_utf8(path.extension()));
    if (extension != ".sgf" && extension != ".psq") {
        return std::nullopt;
    }
    return extension == ".sgf" ? RecordFormat::sgf : RecordFormat::psq;
}

std::string serialize_record(const Record& record, RecordFormat format) {
    if (format == RecordFormat::sgf) {
        return write_sgf(record);
    }
    if (!has_default_start(record.game)) {
        throw UserError(text::would_lose_stones);
    }
    return format == RecordFormat::psq ? write_psq(record)
                                       : format_move_string(record.game.moves()) + "\n";
}

void warn_about_data_loss(const ReadResult& source, RecordFormat format, Language language,
                          const NoticeHandler& notify) {
    const Record& record = source.record;
    const Ending ending = record.game.result().ending;
    bool has_comments = false;
    bool has_details = !record.date.empty() || !record.event.empty();
    for (const Annotation& annotation : record.annotations) {
        has_comments = has_comments || !annotation.comment.empty();
        has_details = has_details || !annotation.other_properties.empty();
    }
    std::vector<std::string> losses;
    const auto add_loss = [&](bool is_present, const Message& description) {
        if (is_present) {
            losses.push_back(translate(description, language));
        }
    };
    if (format == RecordFormat::move_string) {
        add_loss(record.game.board().size() != Board::default_size, text::lost_size);
        add_loss(!record.black_name.empty() || !record.white_name.empty(), text::lost_names);
    } else if (format == RecordFormat::psq) {
        add_loss(std::max(record.black_name.size(), record.white_name.size()) > max_psq_name_length,
                 text::lost_long_names);
    }
    if (format != RecordFormat::sgf) {
        // A .psq file marks presets by their times, which needs a played move after them.
        add_loss(record.preset_move_count > 0 &&
                     (format == RecordFormat::move_string ||
                      record.preset_move_count >= record.game.moves().size()),
                 text::lost_presets);
        add_loss(!source.is_rule_assumed, text::lost_rule);
        add_loss(ending == Ending::resignation || ending == Ending::adjudication,
                 text::lost_result);
        add_loss(has_comments, text::lost_comments);
        add_loss(record.players.has_value(), text::lost_player_assignment);
        add_loss(has_details, text::lost_details);
    }
    add_loss(source.has_variations, text::lost_variations);
    add_loss(source.has_times, text::lost_times);
    if (!losses.empty()) {
        notify(translate(text::data_loss_warning, language,
                         {join_strings(losses, text::list_separator.get_text(language))}));
    }
}

void write_game_file(const std::filesystem::path& path, const std::string& bytes,
                     OverwritePolicy overwrite_policy, Language language) {
    try {
        // The operating system would truncate the name at a null character.
        if (platform::to_utf8(path).find('\0') != std::string::npos) {
            throw std::system_error(std::make_error_code(std::errc::invalid_argument));
        }
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        }
        if (overwrite_policy == OverwritePolicy::replace) {
            platform::replace_file(path, bytes);
        } else {
            platform::create_file(path, bytes);
        }
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_exists) {
            throw UserError(text::file_exists, {platform::to_utf8(path)});
        }
        throw UserError(text::cannot_write,
                        {platform::to_utf8(path), format_error_code(error.code(), language)});
    }
}

} // namespace gomoku
