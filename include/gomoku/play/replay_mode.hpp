// Steps through the root mode's game, or through a variation of it, without changing the game.
#pragma once

#include "gomoku/analysis/opening_notifier.hpp"
#include "gomoku/app/mode.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class ReplayMode : public Mode {
public:
    ReplayMode(Mode& parent, const ReplayRequest& request);

    const Game& get_game() const override { return position_; }
    Record build_record() const override { return record_; }

    ViewModel build_view_model() const override;
    void show_position() override;
    void show_board() override;
    std::string format_help() const override;

    WaitOptions get_wait_options() const override;
    void handle_interrupt() override { is_autoplaying_ = false; }
    std::string expand_alias(const std::string& line) const override;
    void handle_move(Point point) override;
    void handle_unknown_command(const std::string& name) override;
    std::optional<std::string> validate_command(const std::string& name) const override;
    void handle_timeout() override;

private:
    std::vector<Command> make_commands();
    const Record& get_shown_record() const { return variation_ ? variation_->record : record_; }
    std::size_t get_move_index() const { return position_.moves().size(); }
    std::size_t get_move_count() const { return get_shown_record().game.moves().size(); }
    bool is_in_variation() const;

    void go_to_move(std::size_t move_index);
    void step_forward();
    void step_back();
    void run_go_command(const std::string& argument);
    void run_autoplay_step();
    void leave_variation();
    void run_play_command();

    Record record_;
    std::optional<ReplayVariation> variation_;
    Game position_;
    int game_id_;
    OpeningNotifier opening_notifier_;
    bool is_autoplaying_ = false;
    bool has_shown_introduction_ = false;
};

} // namespace gomoku
