#include "gomoku/engine/book.hpp"
namespace gomoku::engine {
const std::vector<BookEntry>& book_entries() {
    static const std::vector<BookEntry> entries;
    return entries;
}
} // namespace gomoku::engine
