// Rows of text in columns that are each as wide as their widest cell.
#pragma once

#include <string>
#include <vector>

namespace gomoku {

using TableRow = std::vector<std::string>;

// `alignment` has one of "<" (left) and ">" (right) for each column.
std::vector<std::string> format_table_rows(const std::vector<TableRow>& rows,
                                           const std::string& alignment);
// The same rows as one text, with no final line break.
std::string format_table(const std::vector<TableRow>& rows, const std::string& alignment);

} // namespace gomoku
