// A shell in a real terminal, on a private tmux server, from which to start the program.
#pragma once

#include "gomoku/platform/paths.hpp"
#include "support/program.hpp"
#include "support/terminal_text.hpp"
#include "support/wait_until.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::test {

class Tmux {
public:
    static bool is_installed() {
        const TemporaryDirectory directory;
        return run_command_line({"tmux", "-V"}, "", directory.get_path()).exit_status == 0;
    }

    Tmux() {
        run_command({"new-session", "-d", "-x", "80", "-y", "24", "-c",
                     platform::to_utf8(get_home()), "env", "-u", "NO_COLOR", "-u", "ENV",
                     "PS1=shell:", "sh", "-i"});
        wait_for_text("shell:");
    }
    ~Tmux() { run_command({"kill-server"}); }
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;

    const std::filesystem::path& get_home() const { return home_.get_path(); }

    std::string run_command(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"tmux", "-u", "-f", "/dev/null", "-S",
                                             platform::to_utf8(get_home() / "tmux")});
        return run_command_line(arguments, "", get_home()).output;
    }

    // Returns once `expected_text` is shown. The process ID is written to the file "pid".
    void start_program(const std::string& options,
                       const std::string& expected_text = "Quit") const {
        send_keys("clear; sh -c 'echo $$ >pid; exec \"$0\" \"$@\"' '" GOMOKU_PROGRAM "' " +
                  options + "\r");
        wait_for_text(expected_text);
    }

    void send_keys(const std::string& bytes) const {
        run_command({"send-keys", "-l", "--", bytes});
    }
    void click_text(const std::string& text) const {
        send_keys(encode_click(find_text_position(wait_for_text(text), text)));
    }
    void resize_window(int columns, int rows) const {
        run_command({"resize-window", "-x", std::to_string(columns), "-y", std::to_string(rows)});
    }

    // Returns the screen once it contains `text`. Throws std::runtime_error after 60 seconds.
    std::string wait_for_text(const std::string& text) const {
        std::string screen_text;
        const auto shows_text = [&] {
            screen_text = run_command({"capture-pane", "-p"});
            return contains(screen_text, text);
        };
        wait_until(shows_text, [&] { return "'" + text + "' in:\n" + screen_text; });
        return screen_text;
    }

    // Waits for the shell. Returns true if the screen, mouse, caret, wrap, echo and canonical modes
    // have their default values.
    bool is_restored() const {
        wait_for_text("shell:");
        send_keys("stty -a >modes; echo checked$?\r");
        wait_for_text("checked0");
        const std::string modes = read_file(get_home() / "modes");
        return !contains(modes, "-icanon") && !contains(modes, "-echo ") &&
               run_command({"display-message", "-p",
                            "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}"}) ==
                   "0011\n";
    }

private:
    TemporaryDirectory home_;
};

} // namespace gomoku::test
