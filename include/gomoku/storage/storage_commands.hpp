// The commands that move games between the controller, the repository and other files. Each throws
// UserError if it fails, and then leaves the game as it was.
#pragma once

#include "gomoku/app/game_controller.hpp"
#include "gomoku/app/mode.hpp"
#include "gomoku/storage/autosave.hpp"
#include "gomoku/storage/game_list.hpp"
#include "gomoku/storage/game_loader.hpp"
#include "gomoku/storage/path_argument.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace gomoku {

class StorageCommands {
public:
    StorageCommands(const AppContext& context, GameController& controller, Autosave& autosave)
        : context_(context), controller_(controller), autosave_(autosave) {}

    // Opens the game that `request` names, if any, and applies the command line's overrides.
    void open_first_game(const PlayRequest& request);

    void run_save_command(const Mode& mode, const std::string& argument);
    void run_stats_command();
    // Both return true if they have loaded a game into the controller.
    bool run_load_command(const std::string& argument);
    bool run_resume_command();

private:
    // The file that was last opened, and what it holds besides the game.
    struct SourceFile {
        std::filesystem::path path;
        ReadResult contents;
        bool has_other_games = false; // or variations
        int game_id = 0;
    };

    void open_source(const std::string& source, const ReadOptions& options);
    void show_game_list(const GameList& list) const;
    void load_listed_game(std::int64_t number);
    void load_file(const FileArgument& argument);
    void assign_players_from_record();
    void apply_overrides();
    NoticeHandler make_notice_handler() const;
    Language get_language() const { return context_.settings.language; }

    const AppContext& context_;
    GameController& controller_;
    Autosave& autosave_;
    SourceFile source_file_;
    std::vector<std::filesystem::path> listed_paths_; // by the last `load`
};

} // namespace gomoku
