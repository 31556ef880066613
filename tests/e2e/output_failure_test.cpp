// Unwritable output, exhausted memory and signals, through the executable.
#ifndef _WIN32 // the limits and signals are those of sh

#include "gomoku/platform/paths.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using test::has_substring;

namespace {

// Runs `script` in `directory`, with the program as $0.
test::ProcessResult run_script(const std::string& script,
                               const test::TemporaryDirectory& directory = {},
                               const std::string& input = "") {
    return test::run_command_line({"sh", "-c", "cd \"$1\" || exit 9\n" + script, GOMOKU_PROGRAM,
                                   platform::to_utf8(directory.get_path())},
                                  input, directory.get_path() / "home");
}

// An engine that starts a child and ignores END and the end of input. Both processes keep
// descriptor 3 open.
const std::string unresponsive_engine = R"(
while read command; do
    case $command in
    START*) echo OK ;;
    DONE) sleep 1000 & echo >ready; break ;;
    esac
done
[ -z "$!" ] || wait
)";

} // namespace

TEST_CASE("Output that cannot be written gives status 1 and the cause") {
    if (!std::filesystem::exists("/dev/full")) {
        SKIP("There is no /dev/full.");
    }
    const std::string arguments =
        GENERATE(as<std::string>(), "convert h8i9 -", "stats", "manual", "completion", "--help",
                 "--version", "analyze h8i9 --nodes 9 --json", "review h8i9 --nodes 9 --json",
                 "match easy easy --games 1000000", "engine", "replay h8", "puzzle", "--plain");
    const test::ProcessResult result =
        run_script("yes ABOUT | \"$0\" " + arguments + " >/dev/full");
    CAPTURE(arguments, result.error_output);
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output,
               has_substring("gomoku: Cannot write to standard output: the disk is full.\n"));
}

TEST_CASE("A file size limit, a closed descriptor and a broken pipe are reported") {
    const std::string script = GENERATE(
        as<std::string>(), "ulimit -f 1; \"$0\" manual >manual.6", "\"$0\" manual >&-",
        "trap '' PIPE; yes ABOUT | { \"$0\" engine; echo $? >status; } | true; exit $(cat status)");
    const test::ProcessResult result = run_script(script);
    CAPTURE(script, result.error_output);
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output, has_substring("Cannot write to standard output: "));
}

TEST_CASE("A match file that cannot grow contains only complete games") {
    const test::TemporaryDirectory directory;
    const test::ProcessResult result =
        run_script("ulimit -f 4; \"$0\" match easy easy --size 9 --seed 1 "
                   "--save games.sgf",
                   directory);
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output, has_substring("Cannot write 'games.sgf'"));
    CHECK_THAT(result.output, has_substring("Score of A"));
    const std::string games = test::read_file(directory.get_path() / "games.sgf");
    CAPTURE(games);
    REQUIRE(games.size() > 2);
    CHECK(games.substr(games.size() - 2) == ")\n");
}

TEST_CASE("A search that cannot allocate memory reports it") {
    const std::string limit_command = "ulimit -v 60000 || exit 9; ";
    if (run_script(limit_command + "\"$0\" --version").exit_status != 0) {
        SKIP("The program cannot start under an address space limit, as with a sanitizer.");
    }
    const std::string arguments =
        GENERATE(as<std::string>(), "analyze h8i9 --time 30 --threads 1",
                 "analyze h8i9 --nodes 1000 --threads 30", "match easy easy --parallel 50");
    const test::ProcessResult result = run_script(limit_command + "\"$0\" " + arguments);
    CAPTURE(arguments, result.error_output);
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output, has_substring("gomoku: Out of memory."));

    const test::ProcessResult engine_result =
        run_script(limit_command + "\"$0\" engine", {},
                   "START 15\nINFO timeout_turn 30000\nYXBOARD 0,0,2 3,0,1 DONE\nTURN 0,9\n"
                   "INFO max_node 10\nTURN 0,9\n");
    CAPTURE(engine_result.output);
    CHECK_THAT(engine_result.output, has_substring("ERROR out of memory"));
    CHECK_THAT(engine_result.output, !has_substring("is occupied"));
}

TEST_CASE("A failed allocation that its thread does not catch gives status 1 and the message") {
    const test::ProcessResult result = run_script("'" GOMOKU_MOCK_ENGINE "' out-of-memory");
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output, has_substring("No memory\n"));
}

TEST_CASE("No signal to a match leaves an engine or its child running") {
    const std::string signal = GENERATE(as<std::string>(), "TERM", "HUP", "USR1", "KILL");
    const test::TemporaryDirectory directory;
    test::write_file(directory.get_path() / "engine.sh", unresponsive_engine);
    // cat ends only when no process holds the pipe open.
    const test::ProcessResult result = run_script(
        "mkfifo ready; { \"$0\" match 'sh engine.sh' easy --time 1000 --parallel 1 3>&1 &\n"
        "read line <ready; kill -s " +
            signal + " $!; wait $!; echo \"status $?\"; } | cat",
        directory);
    CAPTURE(signal, result.output, result.error_output);
    const auto has_summary = has_substring("Interrupted after 0 games.\nstatus 1\n");
    if (signal == "TERM" || signal == "HUP") {
        CHECK_THAT(result.output, has_summary);
    } else {
        CHECK_THAT(result.output, !has_summary);
    }
    CHECK_THAT(result.output, has_substring("status "));
}

#endif
