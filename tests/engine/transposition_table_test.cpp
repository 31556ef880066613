#include "gomoku/engine/parameters.hpp"
#include "gomoku/engine/transposition_table.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <optional>

using namespace gomoku;
using namespace gomoku::engine;

TEST_CASE("A probe returns the stored entry, with proved scores relative to the new root") {
    SearchBudget budget(std::nullopt, std::nullopt, nullptr);
    TranspositionTable table(1 << 16, budget);
    table.store_entry(42, 3,
                      {make_win_score(10), Bound::lower, 99 * one_ply, max_cell_count - 1, -77});
    table.store_entry(42, 3, {5, Bound::exact, 99 * one_ply, 1, -77}); // must not replace a proof
    const TableEntry entry = table.probe_entry(42, 1).value();
    CHECK(entry.score == make_win_score(8));
    CHECK(entry.depth == 99 * one_ply);
    CHECK(entry.move == max_cell_count - 1);
    CHECK(entry.evaluation == -77);
    CHECK_FALSE(table.probe_entry(43, 1));
}

TEST_CASE("An exhausted budget limits the size of a new table") {
    const std::atomic<bool> stop_flag{true};
    SearchBudget budget(std::nullopt, std::nullopt, &stop_flag);
    CHECK(TranspositionTable(64 << 20, budget).get_byte_count() < 1 << 20);
}
