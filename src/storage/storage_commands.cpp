#include "gomoku/storage/storage_commands.hpp"

#include "gomoku/messages/records.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/messages/swap2.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/storage/game_list.hpp"
#include "gomoku/storage/game_writer.hpp"
#include "gomoku/storage/statistics_format.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/number_parser.hpp"
#include "gomoku/util/strings.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(platform::to_path(path), ignored);
}

// Reads the first moves of `game` as a Swap2 opening. Up to three are the opener's, and a fourth
// and a fifth are the chooser's two more.
std::optional<Swap2> infer_swap2_opening(const Game& game) {
    const int stone_count = game.board().stones();
    if (!has_default_start(game) || game.is_over() || stone_count > Swap2::stones_at_last_choice) {
        return std::nullopt;
    }
    return stone_count > Swap2::stones_at_first_choice
               ? Swap2::from_choices(stone_count, {Swap2Choice::two_more})
               : Swap2::from_choices(stone_count, {});
}

} // namespace

void StorageCommands::open_first_game(const PlayRequest& request) {
    autosave_.close_game();
    const GameSettings& overrides = context_.game_overrides;
    ReadOptions options = {overrides.rule, overrides.board_size, request.game_number};
    if (request.position) {
        Record record;
        record.game = *request.position;
        autosave_.open_copy_on_write(controller_, record);
        controller_.set_human_side(to_human_side(record.game.to_move()));
        return;
    }
    if (request.source) {
        open_source(*request.source, options);
    } else if (request.resumes_latest_game) {
        if (run_resume_command()) {
            warn_about_ignored_options(controller_.get_game(), options, get_language(),
                                       make_notice_handler());
        }
    } else if (autosave_.get_repository().has_game_to_resume()) {
        make_notice_handler()(translate(text::game_resumable, get_language()));
    }
    apply_overrides();
}

// A saved game brings its own players, which only the command line overrides.
void StorageCommands::apply_overrides() {
    const GameSettings& overrides = context_.game_overrides;
    const std::optional<PlayerAssignment>& saved_players = autosave_.get_last_record().players;
    if (context_.uses_swap2 && !controller_.get_swap2()) {
        const Game game = controller_.get_game();
        controller_.set_state(game, saved_players ? std::nullopt : infer_swap2_opening(game));
        if (!controller_.get_swap2()) {
            make_notice_handler()(translate(text::swap2_from_next_game, get_language()));
        }
    }
    if (saved_players) {
        controller_.set_player_assignment(*saved_players);
    }
    controller_.set_human_side(overrides.human_side.value_or(controller_.get_human_side()));
    // With --swap2, or before the colors are chosen, --side names a role.
    const std::optional<Swap2>& swap2 = controller_.get_swap2();
    const bool names_role = context_.uses_swap2 || (swap2 && !swap2->is_complete());
    if (names_role && (overrides.human_side || !saved_players)) {
        controller_.convert_role_to_color();
    }
    controller_.set_level(overrides.level.value_or(controller_.get_level()));
}

void StorageCommands::run_save_command(const Mode& mode, const std::string& argument) {
    const FileArgument target = split_file_argument(argument);
    ReadResult contents =
        source_file_.game_id == controller_.get_game_id() ? source_file_.contents : ReadResult();
    contents.record = mode.build_record();
    if (contents.record.game.board().stones() == 0) {
        throw UserError(text::nothing_to_save);
    }
    std::error_code ignored;
    fs::path path = platform::to_path(normalize_path_argument(target.path));
    if (target.path.empty()) {
        path = autosave_.save_now(contents.record);
    } else {
        path += detect_format(path) || !path.has_filename() ? "" : ".sgf";
        if (source_file_.has_other_games && fs::equivalent(path, source_file_.path, ignored)) {
            throw UserError(text::same_file, {platform::to_utf8(path)}); // they would be lost
        }
        const RecordFormat format = detect_format(path).value_or(RecordFormat::sgf);
        write_game_file(path, serialize_record(contents.record, format),
                        target.force ? OverwritePolicy::replace : OverwritePolicy::fail,
                        get_language());
        warn_about_data_loss(contents, format, get_language(), make_notice_handler());
    }
    const std::string absolute_path = platform::to_utf8(fs::absolute(path, ignored));
    make_notice_handler()(
        translate(text::saved_as, get_language(), {platform::sanitize_text(absolute_path)}));
}

void StorageCommands::run_stats_command() {
    context_.front_end.show_message(
        MessageKind::table,
        format_statistics(autosave_.get_repository(), get_language(), make_notice_handler()));
}

bool StorageCommands::run_load_command(const std::string& argument) {
    const FileArgument source = split_file_argument(argument);
    std::optional<std::int64_t> number = parse_integer(normalize_input(source.path));
    if (listed_paths_.empty() && file_exists(source.path + ".sgf")) {
        number.reset(); // `save 1` wrote a file, and no list has given the number another meaning
    }
    if (source.path.empty() || (number && listed_paths_.empty())) {
        const GameList list =
            list_recent_games(autosave_.get_repository(), get_language(), make_notice_handler());
        listed_paths_ = list.paths;
        if (!number) {
            show_game_list(list);
            return false;
        }
    }
    if (number) {
        load_listed_game(*number);
    } else {
        load_file(source);
    }
    assign_players_from_record();
    return true;
}

bool StorageCommands::run_resume_command() {
    std::optional<ReadResult> result =
        acquire_latest_game(autosave_.get_repository(), get_language(), make_notice_handler());
    if (result) {
        autosave_.open_in_place(controller_, *result);
        assign_players_from_record();
    }
    return result.has_value();
}

void StorageCommands::open_source(const std::string& source, const ReadOptions& options) {
    const ReadResult result = load_record(source, options, get_language(), make_notice_handler());
    autosave_.open_copy_on_write(controller_, result.record);
    const bool has_other_games =
        result.has_variations || result.game_count > 1 || options.game_number;
    source_file_ = {platform::to_path(source), result, has_other_games, controller_.get_game_id()};
}

void StorageCommands::show_game_list(const GameList& list) const {
    if (list.rows.empty()) {
        context_.front_end.show_message(MessageKind::info,
                                        translate(text::no_saved_games, get_language()));
        return;
    }
    Menu menu = {{translate(text::recent_games, get_language())}};
    for (const std::string& row : list.rows) {
        menu.push_back({row, "load " + std::to_string(menu.size())});
    }
    context_.front_end.show_menu(menu);
}

// An unfinished game continues in its own file. A finished one must stay as it ended.
void StorageCommands::load_listed_game(std::int64_t number) {
    if (number < 1 || number > static_cast<std::int64_t>(listed_paths_.size())) {
        throw UserError(text::no_such_number, {std::to_string(number)});
    }
    GameRepository& repository = autosave_.get_repository();
    const fs::path path =
        repository.resolve_current_path(listed_paths_[static_cast<std::size_t>(number - 1)]);
    const ReadResult result = read_game_file(path, get_language());
    if (result.record.game.is_over()) {
        autosave_.open_copy_on_write(controller_, result.record);
    } else {
        autosave_.open_in_place(controller_, acquire_game(repository, path, get_language()));
    }
}

void StorageCommands::load_file(const FileArgument& argument) {
    ReadOptions options = {context_.game_overrides.rule, context_.game_overrides.board_size, {}};
    if (!argument.game_number.empty()) {
        options.game_number = static_cast<std::size_t>(parse_integer_option(
            "--game", argument.game_number, 1, std::numeric_limits<int>::max()));
    }
    std::string source = normalize_path_argument(argument.path);
    if (!file_exists(source) && file_exists(source + ".sgf")) {
        source += ".sgf"; // as `save` added it
    }
    if (const std::optional<std::vector<Point>> moves = try_parse_move_string(source)) {
        if (moves->empty()) {
            throw UserError(text::cannot_open,
                            {source, translate(text::no_such_source, get_language())});
        }
        options.rule = controller_.get_game().rule();
        options.size = controller_.get_game().board().size();
    }
    open_source(source, options);
}

// In a game from another program, the user plays the side to move.
void StorageCommands::assign_players_from_record() {
    const Game& game = controller_.get_game();
    if (const std::optional<PlayerAssignment>& players = autosave_.get_last_record().players) {
        controller_.set_player_assignment(*players);
    } else if (!game.is_over() && !controller_.is_human_to_move()) {
        controller_.set_human_side(to_human_side(game.to_move()));
    }
}

NoticeHandler StorageCommands::make_notice_handler() const {
    return [this](const std::string& notice) {
        context_.front_end.show_message(MessageKind::notice, notice);
    };
}

} // namespace gomoku
