#include "gomoku/cli/match_report.hpp"

#include "gomoku/messages/match.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"

#include <chrono>
#include <cmath>
#include <cstddef>
#include <iomanip>
#include <ios>
#include <optional>
#include <ratio>
#include <sstream>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using std::to_string;
using Decision = match::Sprt::Decision;

constexpr match::PerPlayer<const char*> player_names = {"A", "B"};
constexpr std::size_t max_forfeit_line_count = 10;

std::string format_fixed(double number, int decimal_count) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimal_count) << number;
    return text.str();
}

std::string format_number(double number) {
    std::ostringstream text;
    text << number;
    return text.str();
}

std::string format_elo(double score) {
    const double elo = std::round(match::convert_score_to_elo(score));
    return (elo < 0 ? "-" : "+") + (std::isinf(elo) ? "inf" : format_fixed(std::abs(elo), 0));
}

std::string format_results(const match::MatchScore& score) {
    return "+" + to_string(score.wins) + " =" + to_string(score.draws) + " -" +
           to_string(score.losses);
}

std::string format_time_control(const engine::SearchLimits& limits, Language language) {
    std::vector<std::string> parts;
    const auto add_time = [&](const Message& message, std::optional<engine::Milliseconds> time) {
        if (time) {
            const double seconds = std::chrono::duration<double>(*time).count();
            parts.push_back(translate(message, language, {format_number(seconds)}));
        }
    };
    add_time(text::time_per_move, limits.move_time);
    add_time(text::time_per_game, limits.game_time);
    return join_strings(parts, ", ");
}

const Message& get_forfeit_message(match::ForfeitReason reason) {
    switch (reason) {
    case match::ForfeitReason::crash: return text::forfeit_crash;
    case match::ForfeitReason::start_failure: return text::forfeit_start_failure;
    case match::ForfeitReason::timeout: return text::forfeit_timeout;
    default: return text::forfeit_illegal;
    }
}

} // namespace

void MatchReport::add_pair(const std::vector<match::MatchGame>& pair) {
    score_.add_pair(pair);
    for (const match::MatchGame& match_game : pair) {
        if (match_game.forfeit_reason && forfeit_lines_.size() < max_forfeit_line_count) {
            forfeit_lines_.push_back(format_line(
                text::forfeit_line, {to_string(match_game.number),
                                     format_forfeit(match_game, *match_game.forfeit_reason)}));
        } else if (match_game.forfeit_reason && forfeit_lines_.size() == max_forfeit_line_count) {
            forfeit_lines_.push_back(format_line(text::more_forfeits, {}));
        }
    }
}

bool MatchReport::is_complete() const {
    return score_.get_game_count() == 2 * config_.pair_count ||
           (sprt_ && sprt_->get_decision(score_.pair_counts) != Decision::undecided);
}

std::string MatchReport::format_heading(Rule rule, int size) const {
    std::string lines;
    for (std::size_t index = 0; index < player_names.size(); ++index) {
        const match::PlayerConfig& player = config_.players[index];
        lines += format_line(text::player_line,
                             {player_names[index], platform::sanitize_text(player.name),
                              format_time_control(player.limits, language_)});
    }
    const std::string game_count = translate(sprt_ ? text::max_game_count : text::exact_game_count,
                                             language_, {to_string(2 * config_.pair_count)});
    return lines + format_line(text::match_heading,
                               {get_rule_label(rule, language_), to_string(size), game_count,
                                to_string(config_.concurrency), to_string(config_.seed)});
}

std::string MatchReport::format_progress() const {
    const int forfeit_count = score_.forfeits[0] + score_.forfeits[1];
    const std::string elo = score_.get_game_count() == 0
                                ? "?"
                                : format_elo(match::compute_mean_score(score_.pair_counts));
    return translate(text::match_progress, language_,
                     {to_string(score_.get_game_count()), to_string(2 * config_.pair_count),
                      format_results(score_), elo}) +
           (sprt_ ? "  LLR " +
                        format_fixed(sprt_->compute_log_likelihood_ratio(score_.pair_counts), 2)
                  : "") +
           (score_.repeated_pair_count > 0 ? translate(text::progress_repeats, language_,
                                                       {to_string(score_.repeated_pair_count)})
                                           : "") +
           (forfeit_count > 0
                ? translate(text::progress_forfeits, language_, {to_string(forfeit_count)})
                : "");
}

std::string MatchReport::format_summary() const {
    std::string lines = join_strings(forfeit_lines_, "");
    if (!is_complete()) {
        lines += format_line(text::match_interrupted, {to_string(score_.get_game_count())});
    }
    if (score_.get_game_count() == 0) {
        return lines;
    }
    for (std::size_t index = 0; index < player_names.size(); ++index) {
        const match::TimeUsage& usage = score_.times[index];
        const double total_milliseconds =
            std::chrono::duration<double, std::milli>(usage.total_time).count();
        lines += format_line(
            text::match_times,
            {player_names[index],
             format_fixed(usage.move_count == 0 ? 0 : total_milliseconds / usage.move_count, 1),
             to_string(usage.late_move_count), to_string(usage.move_count),
             to_string(score_.forfeits[index])});
    }
    if (score_.repeated_pair_count > 0) {
        lines += format_line(text::match_repeats, {to_string(score_.repeated_pair_count),
                                                   to_string(score_.get_game_count() / 2)});
    }
    std::vector<std::string> counts;
    for (const int count : score_.pair_counts) {
        counts.push_back(to_string(count));
    }
    const match::ConfidenceInterval interval = match::compute_score_interval(score_.pair_counts);
    return lines + format_line(text::match_pairs, {join_strings(counts, " ")}) +
           format_line(text::match_score,
                       {format_results(score_), format_fixed(100 * score_.get_score(), 1),
                        to_string(score_.get_game_count())}) +
           format_line(text::match_elo, {format_elo(match::compute_mean_score(score_.pair_counts)),
                                         format_elo(interval.low), format_elo(interval.high)}) +
           (sprt_ ? format_sprt_line(*sprt_) : "");
}

Record MatchReport::build_record(const match::MatchGame& match_game) const {
    Record record;
    record.game = match_game.game;
    record.black_name = config_.players[match_game.get_player_index(Stone::black)].name;
    record.white_name = config_.players[match_game.get_player_index(Stone::white)].name;
    record.preset_move_count = match_game.opening_move_count;
    record.event = "gomoku match";
    record.date = get_current_date();
    if (match_game.forfeit_reason) {
        record.annotations.resize(match_game.game.moves().size() + 1);
        record.annotations.back().comment = format_forfeit(match_game, *match_game.forfeit_reason);
    }
    return record;
}

std::string MatchReport::format_line(const Message& message,
                                     const std::vector<std::string>& values) const {
    return translate(message, language_, values) + "\n";
}

std::string MatchReport::format_forfeit(const match::MatchGame& match_game,
                                        match::ForfeitReason reason) const {
    const std::string last_output = platform::sanitize_text(match_game.last_output);
    return translate(get_forfeit_message(reason), language_,
                     {player_names[match_game.get_player_index(match_game.game.to_move())]}) +
           (last_output.empty() ? "" : translate(text::last_output, language_, {last_output}));
}

std::string MatchReport::format_sprt_line(const match::Sprt& sprt) const {
    const Decision decision = sprt.get_decision(score_.pair_counts);
    const bool is_high = decision == Decision::high;
    return format_line(decision == Decision::undecided ? text::sprt_undecided : text::sprt_decided,
                       {format_number(is_high ? sprt.high_elo : sprt.low_elo),
                        format_number(is_high ? sprt.low_elo : sprt.high_elo),
                        format_fixed(sprt.compute_log_likelihood_ratio(score_.pair_counts), 2),
                        format_fixed(match::Sprt::compute_bound(), 2)});
}

} // namespace gomoku
