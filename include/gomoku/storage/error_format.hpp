// Error messages for game files that cannot be read or written.
#pragma once

#include "gomoku/records/record_reader.hpp"
#include "gomoku/ui/user_error.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>

namespace gomoku {

std::string format_error_code(const std::error_code& error, Language language);

// Runs `read`, and turns its errors into a UserError that names the source, the cause and the
// location.
ReadResult read_with_user_errors(const std::string& source, Language language,
                                 const std::function<ReadResult()>& read);

// Throws UserError.
ReadResult read_game_file(const std::filesystem::path& path, Language language);

// Reports a damaged file to `notify`, and then returns std::nullopt.
std::optional<Record> try_read_record(const std::filesystem::path& path, Language language,
                                      const std::function<void(const std::string&)>& notify);

} // namespace gomoku
