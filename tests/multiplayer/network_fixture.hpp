// A real NetworkMode that hosts on the loopback address, with a FakePeer as its guest.
#pragma once

#include "gomoku/game/move_string.hpp"
#include "gomoku/records/game_repository.hpp"
#include "gomoku/records/record_reader.hpp"
#include "support/application_fixture.hpp"
#include "support/fake_peer.hpp"
#include "support/wait_until.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::test {

class NetworkFixture : public ApplicationFixture {
public:
    explicit NetworkFixture(std::vector<std::string> arguments = {}, bool is_full_screen = false,
                            const std::optional<std::filesystem::path>& existing_home = {})
        : ApplicationFixture(make_arguments(std::move(arguments)), is_full_screen, existing_home) {}

    int get_port() const {
        const std::string prefix = std::string(loopback) + ":";
        return std::stoi(
            front_end.messages.substr(front_end.messages.rfind(prefix) + prefix.size()));
    }

    // The guest supports no checkpoints. `snapshot` is its copy of the game.
    void connect_guest(const std::string& snapshot = "no-game") {
        guest.emplace(get_port());
        receive_messages("gomoku 1\njoin code guestkey\n" + snapshot, "Connected");
    }

    // Dispatches wakeups until `predicate` returns true.
    void process_wakeups(const std::function<bool()>& predicate) {
        wait_until(
            [&] {
                if (front_end.has_wakeup.exchange(false)) {
                    submit_event({EventType::wakeup});
                }
                return predicate();
            },
            [&] { return "an event after:\n" + front_end.messages + front_end.notices; });
    }

    // The guest sends `lines`. Returns when the host has shown `expected_text`.
    void receive_messages(const std::string& lines, const std::string& expected_text) {
        const std::size_t offset = front_end.messages.size();
        guest.value().send_bytes(lines + "\n");
        process_wakeups(
            [&] { return front_end.messages.find(expected_text, offset) != std::string::npos; });
    }

    // The guest sends `move`. Returns when the host has played it.
    void receive_move(const std::string& move) {
        const std::size_t move_count = get_mode().get_game().moves().size();
        guest.value().send_bytes("play " + move + "\n");
        process_wakeups([&] { return get_mode().get_game().moves().size() > move_count; });
    }

    // The host wins with the ninth move, so the revision is 9 and it is the guest's turn.
    void play_to_host_win() {
        connect_guest();
        for (const std::string row : {"1", "2", "3", "4"}) {
            submit_line("a" + row);
            receive_move("c" + row);
        }
        submit_line("a5");
    }

    // Returns the moves of each saved game, sorted.
    std::vector<std::string> list_saved_moves() {
        std::vector<std::string> games;
        for (const std::filesystem::path& path :
             autosave.get_repository().list_files(GameFilter::all)) {
            games.push_back(format_move_string(read_record_file(path).record.game.moves()));
        }
        std::sort(games.begin(), games.end());
        return games;
    }

    std::filesystem::path get_state_path() const { return home / "network" / "host-code.txt"; }

    std::optional<FakePeer> guest;

private:
    static std::vector<std::string> make_arguments(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"host", "--listen", loopback, "--port", "0", "--code", "code"});
        return arguments;
    }
};

using SavedMoves = std::vector<std::string>;

// The moves of NetworkFixture::play_to_host_win().
constexpr const char* winning_moves = "a1c1a2c2a3c3a4c4a5";

} // namespace gomoku::test
