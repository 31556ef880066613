#include "gomoku/ui/table.hpp"

#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {

std::vector<std::string> format_table_rows(const std::vector<TableRow>& rows,
                                           const std::string& alignment) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < alignment.size(); ++column) {
        std::size_t width = 0;
        for (const TableRow& row : rows) {
            width = std::max(width, get_display_width(row.at(column)));
        }
        const auto pad = alignment[column] == '<' ? pad_right : pad_left;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            lines[index] += (column == 0 ? "" : "  ") + pad(rows[index][column], width);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

std::string format_table(const std::vector<TableRow>& rows, const std::string& alignment) {
    return join_strings(format_table_rows(rows, alignment), "\n");
}

} // namespace gomoku
