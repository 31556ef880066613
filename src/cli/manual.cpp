#include "gomoku/cli/manual.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/manual.hpp"
#include "gomoku/version.hpp"

#include <map>
#include <string>
#include <vector>

namespace gomoku {
namespace {

// Roff interprets a backslash or a leading dot as a request. It prints the other characters in the
// table in typographic forms, which a shell does not accept.
std::string escape_roff(const std::string& text) {
    static const std::map<char, std::string> escapes = {
        {'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"}, {'"', "\\(dq"},
        {'`', "\\(ga"}, {'~', "\\(ti"}, {'^', "\\(ha"},  {'\n', " "}};
    std::string result = text.rfind('.', 0) == 0 ? "\\&" : "";
    for (const char character : text) {
        const auto found = escapes.find(character);
        result += found == escapes.end() ? std::string(1, character) : found->second;
    }
    return result;
}

std::string format_bold(const std::string& text) {
    return "\\fB" + escape_roff(text) + "\\fR";
}

// Returns a space and `text` in italics, or nothing if `text` is empty.
std::string format_placeholder(const std::string& text) {
    return text.empty() ? "" : " \\fI" + escape_roff(text) + "\\fR";
}

std::string format_synopsis(const Subcommand& subcommand) {
    std::string roff = format_bold(format_invocation(subcommand));
    for (const std::string& operand : subcommand.operands) {
        roff += format_placeholder(operand);
    }
    return roff + (subcommand.options.empty() ? "" : format_placeholder("[OPTIONS]"));
}

class RoffBuilder {
public:
    explicit RoffBuilder(Language language) : language_(language) {}

    const std::string& get_source() const { return source_; }
    std::string format_message(const Message& message) const {
        return escape_roff(translate(message, language_));
    }

    void add_line(const std::string& roff) { source_ += roff + "\n"; }
    void add_section(const Message& title) { add_line(".SH \"" + format_message(title) + "\""); }
    void add_sentence(const Message& message) { add_line(format_message(message)); }
    void add_paragraph(const Message& message) { add_line(".PP\n" + format_message(message)); }
    void add_entry(const std::string& term, const Message& description) {
        add_line(".TP\n" + term + "\n" + format_message(description));
    }

    void add_options(const std::vector<Option>& options) {
        for (const Option& option : options) {
            add_entry(format_bold(option.name) + format_placeholder(option.value_name),
                      option.help);
        }
    }

    void add_examples(const Subcommand& subcommand) {
        add_paragraph(text::examples_heading);
        add_line(".RS 2\n.nf");
        for (const std::string& example : subcommand.examples) {
            add_line(escape_roff(example));
        }
        add_line(".fi\n.RE");
    }

private:
    Language language_;
    std::string source_;
};

void add_introduction(RoffBuilder& page, const CommandLineSpec& spec) {
    page.add_line(std::string(R"(.TH GOMOKU 6 "" "gomoku )") + version + "\" \"" +
                  page.format_message(text::manual_volume) + "\"");
    page.add_line(".nh\n.ad l"); // no hyphens or stretched spaces in option names
    page.add_section(text::manual_name);
    page.add_line("gomoku \\- " + page.format_message(spec.default_subcommand.summary));
    page.add_section(text::manual_synopsis);
    page.add_line(format_synopsis(spec.default_subcommand));
    for (const Subcommand& subcommand : spec.subcommands) {
        page.add_line(".br\n" + format_synopsis(subcommand));
    }
    page.add_section(text::manual_description);
    page.add_sentence(text::manual_start);
    page.add_paragraph(text::manual_moving);
    page.add_paragraph(text::manual_game);
}

void add_closing_sections(RoffBuilder& page) {
    page.add_section(text::manual_exit_status);
    page.add_sentence(text::manual_statuses);
    page.add_section(text::manual_environment);
    page.add_entry(format_bold("GOMOKU_HOME"), text::manual_home);
    page.add_entry(format_bold("LC_ALL, LC_MESSAGES, LANG"), text::manual_locale);
    page.add_entry(format_bold("NO_COLOR"), text::manual_no_color);
    page.add_section(text::manual_files);
    page.add_entry(format_bold("~/.local/share/gomoku"), text::manual_data_directory);
    page.add_section(text::manual_see_also);
    page.add_sentence(text::manual_docs);
}

} // namespace

std::string generate_manual_page(const CommandLineSpec& spec, Language language) {
    RoffBuilder page(language);
    add_introduction(page, spec);
    page.add_section(text::manual_options);
    page.add_options(spec.default_subcommand.options);
    page.add_examples(spec.default_subcommand);
    page.add_paragraph(text::manual_global_options);
    page.add_options(spec.global_options);
    page.add_section(text::manual_commands);
    for (const Subcommand& subcommand : spec.subcommands) {
        page.add_line(".SS " + format_synopsis(subcommand));
        page.add_sentence(subcommand.summary);
        page.add_options(subcommand.options);
        page.add_examples(subcommand);
    }
    add_closing_sections(page);
    return page.get_source();
}

} // namespace gomoku
