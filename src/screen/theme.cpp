// The board sets both its foreground and its background, and all other text uses the terminal's
// defaults, so each theme works on light and dark terminals.
#include "gomoku/screen/theme.hpp"

#include "gomoku/platform/environment.hpp"

namespace gomoku::screen {
namespace {

constexpr Style bold = {default_color, default_color, Emphasis::bold};
constexpr Style faint = {default_color, default_color, Emphasis::faint};
constexpr Style reversed = {default_color, default_color, Emphasis::reversed};

constexpr Theme make_full_theme() {
    constexpr Color wood = 179;
    constexpr Color black = 16;
    constexpr Color white = 231;
    Theme theme{};
    theme.palette = Palette::full;
    theme.black = {U'●', {black, wood}, {{white, black}, {white, 238}}};
    theme.white = {U'●', {white, wood}, {{black, white}, {black, 252}}};
    theme.forbidden_glyph = U'×';
    theme.grid = {137, wood};
    theme.star = {94, wood};
    theme.label = {237, wood};
    theme.cursor = {20, wood, Emphasis::bold};
    theme.alert = {124, wood, Emphasis::bold};
    theme.hint = {white, 28, Emphasis::bold};
    theme.highlight = {22, 108, Emphasis::bold};
    theme.flash = {white, 167, Emphasis::bold};
    theme.button = {white, 240};
    theme.selected_button = {black, wood};
    theme.secondary = {244};
    return theme;
}

constexpr Theme make_sixteen_color_theme() {
    enum : Color { black, red, green, yellow, blue, cyan = 6, silver = 7, gray = 8, white = 15 };
    Theme theme{};
    theme.palette = Palette::sixteen;
    theme.black = {U'●', {black, yellow}, {{white, black}, {white, blue}}};
    theme.white = {U'●', {white, yellow}, {{black, white}, {black, silver}}};
    theme.forbidden_glyph = U'×';
    theme.grid = {gray, yellow};
    theme.star = theme.grid;
    theme.label = {black, yellow};
    theme.cursor = {blue, yellow};
    theme.alert = {red, yellow};
    theme.hint = {black, green};
    theme.highlight = {black, cyan};
    theme.flash = {white, red};
    theme.button = {black, silver};
    theme.selected_button = {black, yellow};
    return theme;
}

// Letters, as on the plain board: a filled circle would be white on a dark terminal.
constexpr Theme make_monochrome_theme() {
    Theme theme{};
    theme.palette = Palette::none;
    theme.black = {U'X', bold, {reversed, reversed}};
    theme.white = {U'O', bold, {bold, bold}};
    theme.forbidden_glyph = U'!';
    theme.grid = faint;
    theme.star = faint;
    theme.cursor = bold;
    theme.alert = bold;
    theme.hint = reversed;
    theme.highlight = {default_color, default_color, Emphasis::underlined};
    theme.flash = reversed;
    theme.selected_button = reversed;
    theme.secondary = faint;
    return theme;
}

// Indexed by Palette.
constexpr Theme themes[] = {make_monochrome_theme(), make_sixteen_color_theme(), make_full_theme()};

} // namespace

const Theme& get_theme(Palette palette) {
    return themes[static_cast<int>(palette)];
}

Palette detect_palette() {
    if (platform::get_environment_variable("NO_COLOR")) {
        return Palette::none;
    }
    return platform::terminal_has_256_colors() ? Palette::full : Palette::sixteen;
}

} // namespace gomoku::screen
