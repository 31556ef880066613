// Accumulates the score of a match, and formats it.
#pragma once

#include "gomoku/match/match_runner.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/records/record.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class MatchReport {
public:
    MatchReport(const match::MatchConfig& config, std::optional<match::Sprt> sprt,
                Language language)
        : config_(config), sprt_(sprt), language_(language) {}

    void add_pair(const std::vector<match::MatchGame>& pair);
    // True if all pairs are played, or the SPRT has reached a decision.
    bool is_complete() const;

    std::string format_heading(Rule rule, int size) const;
    std::string format_progress() const; // one short line, with no line break
    std::string format_summary() const;
    Record build_record(const match::MatchGame& match_game) const;

private:
    std::string format_line(const Message& message, const std::vector<std::string>& values) const;
    std::string format_forfeit(const match::MatchGame& match_game,
                               match::ForfeitReason reason) const;
    std::string format_sprt_line(const match::Sprt& sprt) const;

    const match::MatchConfig& config_;
    std::optional<match::Sprt> sprt_;
    Language language_;
    match::MatchScore score_;
    std::vector<std::string> forfeit_lines_; // the first few
};

} // namespace gomoku
