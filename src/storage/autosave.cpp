#include "gomoku/storage/autosave.hpp"

#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/shared_files.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/storage/game_loader.hpp"
#include "gomoku/storage/rating.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

// Names in a file are for other programs too, so they do not follow the user's language.
std::string format_player_name(const PlayerAssignment& players, const std::optional<Swap2>& swap2,
                               Stone color) {
    if (!players.is_human(color)) {
        return players.level == network_peer_level ? "Friend" : "Gomoku " + players.level;
    }
    if (!players.is_human(opponent(color))) {
        return "Player";
    }
    if (!swap2) {
        return "";
    }
    return swap2->get_color(Swap2Role::opener) == color ? "Player 1" : "Player 2";
}

Stone get_opener_color(const std::optional<Swap2>& swap2) {
    return swap2 ? swap2->get_color(Swap2Role::opener) : Stone::none;
}

// True if a human has made a Swap2 choice that `previous` does not have.
bool has_new_choices(const GameController& controller, const Swap2& current,
                     const std::optional<Swap2>& previous) {
    const std::vector<Swap2Choice> previous_choices =
        previous ? previous->get_choices() : std::vector<Swap2Choice>();
    const std::vector<Swap2Choice>& choices = current.get_choices();
    const bool is_prefix = std::mismatch(choices.begin(), choices.end(), previous_choices.begin(),
                                         previous_choices.end())
                               .first == choices.end();
    return !is_prefix && controller.is_human(current.get_color(current.get_last_chooser()));
}

std::size_t count_common_moves(const Game& left, const Game& right) {
    const std::vector<Point>& moves = left.moves();
    const auto difference =
        std::mismatch(moves.begin(), moves.end(), right.moves().begin(), right.moves().end());
    return static_cast<std::size_t>(difference.first - moves.begin());
}

bool has_same_moves_and_result(const Game& left, const Game& right) {
    return left.moves() == right.moves() && left.result().ending == right.result().ending &&
           left.result().winner == right.result().winner;
}

std::int64_t get_unix_milliseconds() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

} // namespace

// Finished games can be many, so their directory is searched for temporary files at exit, not at
// start-up.
Autosave::Autosave(const AppContext& context,
                   const std::optional<std::filesystem::path>& data_directory)
    : context_(context), repository_(data_directory) {
    repository_.remove_stale_temporary_files(GameFilter::unfinished);
    platform::remove_stale_temporary_files(repository_.get_path().parent_path());
}

Autosave::~Autosave() {
    try {
        repository_.close_files();
    } catch (const std::system_error& error) {
        if (!has_warned_) {
            const UserError user_error(
                text::last_moves_not_saved,
                {platform::to_utf8(repository_.get_path()),
                 format_error_code(error.code(), context_.settings.language)});
            print_notice(user_error.format_message(context_.settings.language));
        }
    }
    repository_.remove_stale_temporary_files(GameFilter::all);
}

void Autosave::open_copy_on_write(GameController& controller, Record record) {
    record.is_practice = true;
    repository_.release_file();
    start_record(controller, std::move(record));
    is_copy_on_write_ = true;
}

void Autosave::open_in_place(GameController& controller, ReadResult result) {
    // A file that was copied into the repository may hold more than a save would write back.
    if (!result.record.players || result.has_variations || result.game_count > 1) {
        open_copy_on_write(controller, std::move(result.record));
    } else {
        start_record(controller, std::move(result.record));
    }
}

void Autosave::close_game() {
    repository_.release_file();
    record_ = Record();
    game_id_ = 0;
    is_copy_on_write_ = false;
    finished_records_.clear();
}

void Autosave::start_record(GameController& controller, Record record) {
    record_ = std::move(record);
    controller.load_game(record_.game, record_.swap2);
    game_id_ = controller.get_game_id();
    is_copy_on_write_ = false;
    has_unsaved_changes_ = false;
    finished_records_.clear();
}

// Stepping back and forth along the record does not count, nor does the computer's reply alone.
bool Autosave::has_new_moves(const GameController& controller) const {
    const Game& game = controller.get_game();
    const std::optional<Swap2>& swap2 = controller.get_swap2();
    if (game.result().ending == Ending::resignation &&
        !has_same_moves_and_result(game, record_.game)) {
        return true;
    }
    for (std::size_t index = count_common_moves(game, record_.game); index < game.moves().size();
         ++index) {
        const Stone color = swap2 ? swap2->get_color(swap2->get_placer(static_cast<int>(index)))
                                  : get_mover(game, index);
        if (controller.get_human_side() == HumanSide::neither || controller.is_human(color)) {
            return true;
        }
    }
    return swap2 && has_new_choices(controller, *swap2, record_.swap2);
}

Record Autosave::build_record(const GameController& controller) const {
    Record record = record_;
    record.game = controller.get_game();
    record.swap2 = controller.get_swap2();
    const std::size_t common_move_count = count_common_moves(controller.get_game(), record_.game);
    record.annotations.resize(std::min(record.annotations.size(), common_move_count + 1));
    record.preset_move_count = std::min(record.preset_move_count, common_move_count);
    if (is_copy_on_write_ && !has_new_moves(controller)) {
        return record;
    }
    // A finished game keeps its players, whatever is selected for the next one.
    if (record.game.is_over() && has_same_moves_and_result(record.game, record_.game) &&
        record.players) {
        return record;
    }
    const PlayerAssignment players = controller.get_player_assignment();
    if (!(record.players == players) ||
        get_opener_color(record.swap2) != get_opener_color(record_.swap2)) {
        record.black_name = format_player_name(players, record.swap2, Stone::black);
        record.white_name = format_player_name(players, record.swap2, Stone::white);
        record.players = players;
    }
    if (is_copy_on_write_ || record.date.empty()) {
        record.date = get_current_date();
        record.event.clear();
    }
    record.saved_at = get_unix_milliseconds();
    update_rating(record, record_, context_.engine_options);
    record.is_practice = record.is_practice || is_copy_on_write_;
    return record;
}

void Autosave::write_record(const Record& record) {
    try {
        if (record.game.board().stones() == 0) {
            repository_.discard_file();
        } else {
            repository_.store_record(record);
        }
    } catch (const std::system_error& error) {
        throw UserError(text::cannot_autosave,
                        {platform::to_utf8(repository_.get_path()),
                         format_error_code(error.code(), context_.settings.language)});
    }
}

// Undoing past the end of a game leaves its file as it is, and continues unrated in a new one. If
// play reaches the same end again, the new file is a duplicate and is deleted.
void Autosave::archive_finished_games(const Game& game) {
    if (!is_copy_on_write_ && !has_unsaved_changes_ && record_.game.is_over() &&
        game.moves().size() < record_.game.moves().size()) {
        record_.is_practice = true;
        finished_records_.push_back(record_);
        repository_.release_file();
    }
    for (const Record& finished : finished_records_) {
        if (has_same_moves_and_result(game, finished.game)) {
            try {
                repository_.discard_file();
            } catch (const std::system_error&) {
                repository_.release_file(); // it remains as a harmless unfinished game
            }
            record_ = finished;
            is_copy_on_write_ = true;
        }
    }
}

void Autosave::save_changes(const GameController& controller) {
    if (controller.get_game_id() != game_id_) {
        close_game();
        game_id_ = controller.get_game_id();
    }
    // In a network game, an undo has both players' consent and rewrites the same file.
    if (controller.get_level() != network_peer_level) {
        archive_finished_games(controller.get_game());
    }
    if (is_copy_on_write_ && !has_new_moves(controller)) {
        return;
    }
    Record record = build_record(controller);
    if (!has_unsaved_changes_ && has_same_moves_and_result(record.game, record_.game) &&
        record.players == record_.players && record.swap2 == record_.swap2) {
        return;
    }
    record_ = std::move(record);
    is_copy_on_write_ = false;
    try {
        has_unsaved_changes_ = true;
        write_record(record_);
        has_unsaved_changes_ = false;
        // Once a save has succeeded, the next failure is reported again.
        has_warned_ = has_warned_ && !repository_.get_acquired_file();
    } catch (const UserError& user_error) {
        if (!has_warned_) {
            context_.front_end.show_message(MessageKind::notice,
                                            user_error.format_message(context_.settings.language));
        }
        has_warned_ = true;
    }
}

std::filesystem::path Autosave::save_now(Record record) {
    if (is_copy_on_write_ && record.game.is_over()) {
        record.players.reset(); // it is a copy, not another game that the user has finished
    }
    write_record(record);
    // From now on, an unfinished game is kept up to date in that file.
    is_copy_on_write_ = is_copy_on_write_ && record.game.is_over();
    return repository_.get_acquired_file().value_or(repository_.get_path());
}

} // namespace gomoku
