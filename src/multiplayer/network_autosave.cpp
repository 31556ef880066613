#include "gomoku/multiplayer/network_autosave.hpp"

#include "gomoku/platform/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

// Returns std::nullopt if the file is unreadable, is open in another process, or is not a plain
// network game: it may have been edited, or continued against the computer.
std::optional<ReadResult> acquire_network_game(GameRepository& repository,
                                               const std::filesystem::path& path) {
    try {
        std::optional<ReadResult> result = repository.acquire_file(path);
        if (result && result->record.players &&
            result->record.players->level == network_peer_level && !result->has_variations &&
            result->game_count <= 1) {
            return result;
        }
    } catch (const std::runtime_error&) {
        // The shared game has everything that a new file needs.
    }
    return std::nullopt;
}

std::size_t count_choices(const std::optional<Swap2>& swap2) {
    return swap2 ? swap2->get_choices().size() : 0;
}

// True if `shared_game` has every move and choice of `record`, and a result if `record` has one.
bool contains_record(const net::SharedGame& shared_game, const Record& record) {
    const Game game = shared_game.get_game();
    const std::vector<Point>& saved_moves = record.game.moves();
    return saved_moves.size() <= game.moves().size() &&
           std::equal(saved_moves.begin(), saved_moves.end(), game.moves().begin()) &&
           count_choices(record.swap2) <= count_choices(shared_game.get_swap2()) &&
           (game.is_over() || !record.game.is_over());
}

} // namespace

void NetworkAutosave::copy_shared_game(GameController& controller) {
    network_.save_resume_state();
    const net::PeerSession& session = network_.peer->get_session();
    const net::SharedGame& shared_game = session.get_shared_game();
    if (file_name_ != network_.resume_state.game_file_name ||
        (is_suspended_ && session.is_connected())) {
        if (std::optional<ReadResult> saved_game = select_game_file(shared_game)) {
            autosave_.open_in_place(controller, std::move(*saved_game));
        } else {
            controller.load_game(shared_game.get_game(), shared_game.get_swap2());
        }
    }
    controller.set_state(shared_game.get_game(), shared_game.get_swap2());
    controller.set_level(network_peer_level);
    controller.set_human_side(to_human_side(shared_game.get_color(session.get_role())));
}

void NetworkAutosave::save_changes(const GameController& controller) {
    if (!is_suspended_) {
        autosave_.save_changes(controller);
    }
    if (std::exchange(network_.resume_state.is_undo_pending, false)) {
        network_.save_resume_state();
    }
}

void NetworkAutosave::close_game() {
    autosave_.close_game();
    autosave_.get_repository().set_file_name("");
}

// Directs the autosave to the file that the resume state names, and returns the file's contents.
// Names a new file instead if that one must not be overwritten.
std::optional<ReadResult> NetworkAutosave::select_game_file(const net::SharedGame& shared_game) {
    close_game();
    GameRepository& repository = autosave_.get_repository();
    ResumeState& state = network_.resume_state;
    const std::filesystem::path path = repository.resolve_current_path(
        repository.get_path() / "unfinished" / platform::to_path(state.game_file_name).filename());
    state.game_file_name = platform::to_utf8(path.filename());

    std::optional<ReadResult> saved_game = acquire_network_game(repository, path);
    const bool is_newer =
        saved_game && !state.is_undo_pending && !contains_record(shared_game, saved_game->record);
    is_suspended_ = is_newer && !network_.peer->get_session().is_connected();
    if (!saved_game || is_newer) {
        saved_game.reset();
        repository.release_file();
        if (std::error_code ignored; !is_suspended_ && std::filesystem::exists(path, ignored)) {
            state.game_file_name = make_game_file_name();
            network_.save_resume_state();
        }
    }
    file_name_ = state.game_file_name;
    repository.set_file_name(is_suspended_ ? "" : file_name_);
    return saved_game;
}

} // namespace gomoku
