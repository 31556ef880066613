// Writes a game to a file that the user names, for `save` and `convert`.
#pragma once

#include "gomoku/storage/game_loader.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace gomoku {

enum class RecordFormat { sgf, psq, move_string };
enum class OverwritePolicy { fail, replace };

// By the extension, in any letter case.
std::optional<RecordFormat> detect_format(const std::filesystem::path& path);

// The game in that format. Throws UserError if stones would be lost.
std::string serialize_record(const Record& record, RecordFormat format);

// Reports the data in `source` that `format` cannot store, if any.
void warn_about_data_loss(const ReadResult& source, RecordFormat format, Language language,
                          const NoticeHandler& notify);

// Throws UserError.
void write_game_file(const std::filesystem::path& path, const std::string& bytes,
                     OverwritePolicy overwrite_policy, Language language);

} // namespace gomoku
