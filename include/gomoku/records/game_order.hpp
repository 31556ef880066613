// Orders saved games by the timestamp that each one stores. File times change when a directory is
// copied, restored or synchronized.
#pragma once

#include <filesystem>
#include <vector>

namespace gomoku {

// A file without a timestamp, such as another program's, is ordered by its modification time. Ties
// are ordered by descending path.
std::vector<std::filesystem::path> sort_newest_first(std::vector<std::filesystem::path> paths);

} // namespace gomoku
