// The user's progress in puzzles, stored in puzzles.txt in the data directory:
//
//     score 5
//     seen 1408817352
#pragma once

#include "gomoku/storage/game_loader.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class ProgressStore {
public:
    // Progress is kept in memory only if there is no `directory`, or if the file is corrupt. A
    // corrupt file is reported to `notify` and never overwritten.
    ProgressStore(const std::optional<std::filesystem::path>& directory, Language language,
                  NoticeHandler notify);

    int get_grade() const;
    void set_grade(int grade);
    // A success adds 1 to the score, and a failure subtracts 1. Each grade spans two scores.
    void record_result(bool is_success);

    // Games that were searched for missed wins, and positions that were used as puzzles.
    bool has_seen(const Game& game) const;
    void mark_seen(const Game& game);

    // Applies the unsaved changes to the file's current contents, which another process may have
    // changed.
    void save();

private:
    struct State {
        int score = 0;
        std::vector<std::int64_t> seen_hashes; // oldest first
    };
    using Change = std::function<void(State&)>;

    // If the file is corrupt, calls `notify_`, resets `path_` and returns std::nullopt.
    std::optional<State> read_state();
    static std::string format_state(const State& state);
    void apply_change(Change change);

    std::optional<std::filesystem::path> path_;
    Language language_;
    NoticeHandler notify_;
    State state_;
    std::vector<Change> unsaved_changes_;
};

} // namespace gomoku
