// The files that a match reads and writes. Every error is thrown as a UserError.
#pragma once

#include "gomoku/match/opening_parser.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/records/record.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace gomoku {

// Returns at least one opening.
std::vector<match::Opening> load_openings(const std::string& path, const Game& empty_game,
                                          Language language);

// A new SGF collection that is extended after each game, so that a killed match keeps its games.
class MatchFile {
public:
    MatchFile(const std::string& path, Language language);
    // Removes the file if it has no game.
    ~MatchFile();
    MatchFile(const MatchFile&) = delete;
    MatchFile& operator=(const MatchFile&) = delete;

    // Appends the whole game or, when it throws, none of it.
    void append_record(const Record& record);
    bool has_games() const { return has_games_; }

private:
    std::filesystem::path path_;
    Language language_;
    bool has_games_ = false;
};

} // namespace gomoku
