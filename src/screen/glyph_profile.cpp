#include "gomoku/screen/glyph_profile.hpp"

#include <string>

namespace gomoku::screen {
namespace {

// The rows on which the two widths are measured. A report from the top row would be decoded as F3.
constexpr int line_query_row = 1;
constexpr int shape_query_row = 2;

} // namespace

std::string GlyphProfile::make_width_queries() {
    const std::string query_and_erase = "\x1b[6n\x1b[2K";
    return encode_caret_move({0, line_query_row}) + "┼" + query_and_erase +
           encode_caret_move({0, shape_query_row}) + "●" + query_and_erase;
}

void GlyphProfile::add_report(Position caret) {
    if ((caret.y == line_query_row || caret.y == shape_query_row) &&
        (caret.x == 1 || caret.x == 2)) {
        (caret.y == line_query_row ? line_width_ : shape_width_) = caret.x;
    }
}

GlyphWidths GlyphProfile::get_widths() const {
    return {font_ && font_->has_wide_lines ? 2 : line_width_.value_or(1),
            font_ && font_->has_wide_shapes ? 2 : shape_width_.value_or(1)};
}

PaintMode GlyphProfile::get_paint_mode() const {
    return font_ && !get_widths().are_all_narrow() ? PaintMode::whole_frame
                                                   : PaintMode::changed_cells;
}

// Every console font has the double lines of code page 437.
char32_t GlyphProfile::get_star_glyph() const {
    return font_ && !font_->has_heavy_lines ? U'╬' : U'╋';
}

} // namespace gomoku::screen
