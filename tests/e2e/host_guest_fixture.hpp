// A host process that listens on the loopback address, and a guest process that joins on request.
#pragma once

#include "support/fake_peer.hpp"
#include "support/process_driver.hpp"
#include "support/program.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::test {

struct HostGuestFixture {
    using Arguments = ProcessDriver::Arguments;

    explicit HostGuestFixture(Arguments options = {},
                              const std::string& listen_address = loopback) {
        options.insert(options.begin(), {"host", "--listen", listen_address, "--port", "0"});
        host.emplace(host_home.get_path(), options);
        address = host->wait_for_text("gomoku join ");
        code = host->wait_for_text("Code: ");
    }

    int get_port() const { return std::stoi(address.substr(address.rfind(':') + 1)); }
    Arguments get_join_arguments() const { return {"join", address, "--code", code}; }
    // What a FakePeer sends to authenticate as the guest.
    std::string get_handshake() const { return "gomoku 1\njoin " + code + " somekey\n"; }

    void start_guest() {
        guest.emplace(guest_home.get_path(), get_join_arguments());
        wait_for_both("Connected");
    }
    void resume_host() {
        host.emplace(host_home.get_path(), Arguments{"host", "--resume", "--listen", loopback});
        host->wait_for_text("Code: ");
    }
    void wait_for_both(const std::string& text) {
        host->wait_for_text(text);
        guest->wait_for_text(text);
    }
    // Authenticates `peer` as the guest, and returns when it has received the host's move h8.
    void join_and_receive_h8(FakePeer& peer) {
        peer.send_bytes(get_handshake() + "no-game\n");
        host->wait_for_text("Connected");
        host->send_input("h8");
        peer.wait_for_text("play h8\n");
    }

    TemporaryDirectory host_home;
    TemporaryDirectory guest_home;
    std::optional<ProcessDriver> host;
    std::optional<ProcessDriver> guest;
    std::string address;
    std::string code;
};

// Returns the text of each saved game, finished or not.
inline std::vector<std::string> read_saved_games(const TemporaryDirectory& home) {
    std::vector<std::string> games;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.get_path())) {
        if (entry.path().extension() == ".sgf") {
            games.push_back(read_file(entry.path()));
        }
    }
    return games;
}

// Returns the text of the only saved game, or else the number of games.
inline std::string read_only_game(const TemporaryDirectory& home) {
    const std::vector<std::string> games = read_saved_games(home);
    return games.size() == 1 ? games.front() : std::to_string(games.size()) + " games";
}

} // namespace gomoku::test
