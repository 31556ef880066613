// The description of a subcommand, from which parsing, --help, the manual page and bash completion
// are all generated.
#pragma once

#include "gomoku/app/mode_request.hpp"
#include "gomoku/cli/option_parser.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/ui/user_error.hpp"

#include <functional>
#include <string>
#include <vector>

namespace gomoku {

struct Subcommand {
    std::string name;                  // empty for the default subcommand, which plays
    std::vector<std::string> operands; // as the help shows them; "[GAME]" is optional
    Message summary;
    std::vector<Option> options; // besides the global options
    std::vector<std::string> examples;
    // Both may throw UserError. If `run` is empty, the subcommand runs the application, starting
    // with the modes that `make_mode_requests` names.
    std::function<ExitStatus(const Options& options)> run;
    std::function<std::vector<ModeRequest>(const Options& options)> make_mode_requests = {};
};

// Everything that the executable accepts.
struct CommandLineSpec {
    Subcommand default_subcommand;
    std::vector<Subcommand> subcommands;
    std::vector<Option> global_options;
};

std::vector<Option> concat_options(const std::vector<std::vector<Option>>& lists);

// For example, "gomoku replay".
std::string format_invocation(const Subcommand& subcommand);

// The help of the default subcommand also lists the other subcommands of `spec`.
std::string format_help(const Subcommand& subcommand, const CommandLineSpec& spec,
                        Language language);

} // namespace gomoku
