#include "gomoku/puzzle/progress_store.hpp"

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/engine/position.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/shared_files.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/algorithm.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

namespace gomoku {
namespace {

constexpr int successes_per_grade = 2;
constexpr int max_score = successes_per_grade * coach::grade_count - 1;
constexpr std::size_t max_seen_count = 200;
constexpr std::size_t max_file_bytes = std::size_t{64} * 1024; // save() writes under 4000

std::int64_t hash_position(const Game& game) {
    return static_cast<std::int64_t>(engine::Position(game).get_key() >> 32U);
}

} // namespace

ProgressStore::ProgressStore(const std::optional<std::filesystem::path>& directory,
                             Language language, NoticeHandler notify)
    : language_(language), notify_(std::move(notify)) {
    if (directory) {
        path_ = *directory / "puzzles.txt";
        state_ = read_state().value_or(State());
    }
}

std::optional<ProgressStore::State> ProgressStore::read_state() {
    const std::filesystem::path path = path_.value_or("");
    const auto disable_storage = [&](const std::string& cause) {
        notify_(UserError(text::progress_not_read, {platform::to_utf8(path), cause})
                    .format_message(language_));
        path_.reset();
    };
    std::istringstream tokens;
    try {
        tokens.str(normalize_input(platform::read_file(path, max_file_bytes)));
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) {
            disable_storage(format_error_code(error.code(), language_));
            return std::nullopt;
        }
    }
    State state;
    for (std::string name, value; tokens >> name; value.clear()) {
        tokens >> value;
        const std::int64_t number = parse_integer(value).value_or(-1);
        if (name == "score" && number >= 0 && number <= max_score) {
            state.score = static_cast<int>(number);
        } else if (name == "seen" && number >= 0) {
            state.seen_hashes.push_back(number);
        } else {
            constexpr std::size_t max_excerpt_length = 30;
            const std::string excerpt = (name + " " + value).substr(0, max_excerpt_length);
            disable_storage(translate(text::progress_invalid_token, language_,
                                      {std::string(trim_whitespace(excerpt))}));
            return std::nullopt;
        }
    }
    return state;
}

std::string ProgressStore::format_state(const State& state) {
    std::string text = "score " + std::to_string(state.score) + "\n";
    const std::size_t hash_count = state.seen_hashes.size();
    for (std::size_t index = hash_count - std::min(hash_count, max_seen_count); index < hash_count;
         ++index) {
        text += "seen " + std::to_string(state.seen_hashes[index]) + "\n";
    }
    return text;
}

void ProgressStore::apply_change(Change change) {
    change(state_);
    unsaved_changes_.push_back(std::move(change));
}

int ProgressStore::get_grade() const {
    return 1 + state_.score / successes_per_grade;
}

void ProgressStore::set_grade(int grade) {
    apply_change([grade](State& state) { state.score = (grade - 1) * successes_per_grade; });
}

void ProgressStore::record_result(bool is_success) {
    apply_change([is_success](State& state) {
        state.score = std::clamp(state.score + (is_success ? 1 : -1), 0, max_score);
    });
}

bool ProgressStore::has_seen(const Game& game) const {
    return is_one_of(hash_position(game), state_.seen_hashes);
}

void ProgressStore::mark_seen(const Game& game) {
    apply_change([hash = hash_position(game)](State& state) {
        if (!is_one_of(hash, state.seen_hashes)) {
            state.seen_hashes.push_back(hash);
        }
    });
}

void ProgressStore::save() {
    if (!path_ || unsaved_changes_.empty()) {
        return;
    }
    const std::filesystem::path path = *path_;
    try {
        const platform::UpdateLock lock(path.parent_path());
        if (std::filesystem::exists(path)) { // otherwise `state_` is written unchanged
            std::optional<State> stored_state = read_state();
            if (!stored_state) {
                return;
            }
            for (const Change& change : unsaved_changes_) {
                change(*stored_state);
            }
            state_ = std::move(*stored_state);
        }
        platform::replace_file(path, format_state(state_));
        unsaved_changes_.clear();
    } catch (const std::system_error& error) {
        notify_(UserError(text::progress_not_saved,
                          {platform::to_utf8(path), format_error_code(error.code(), language_)})
                    .format_message(language_));
        path_.reset(); // so that the error is reported only once
    }
}

} // namespace gomoku
