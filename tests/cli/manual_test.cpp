// The roff source of the manual page.
#include "gomoku/cli/manual.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;
using test::has_substring;

TEST_CASE("Text that resembles roff is escaped in the manual") {
    constexpr Message summary = {".psq files\n.SH in C:\\new", "'a' ~"};
    const CommandLineSpec spec = {{"", {}, summary, {}, {"./gomoku \"a b\" --x"}, nullptr}, {}, {}};
    const std::string page = generate_manual_page(spec, Language::english);
    CHECK_THAT(page, has_substring(R"(\&.psq files .SH in C:\enew)"));
    CHECK_THAT(page, has_substring(R"(\&./gomoku \(dqa b\(dq \-\-x)"));
    CHECK_THAT(generate_manual_page(spec, Language::chinese), has_substring(R"(\(aqa\(aq \(ti)"));
}
