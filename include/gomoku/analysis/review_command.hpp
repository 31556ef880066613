// The command `review`. It caches the latest review, so that its findings open without a search.
#pragma once

#include "gomoku/app/mode.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/ui/task_runner.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace gomoku {

// Reviews `record` with `node_limit` nodes for each position, and reports progress. Returns
// std::nullopt if user input canceled the task.
std::optional<coach::Review> run_review_task(const Record& record, std::uint64_t node_limit,
                                             TaskRunner& task_runner, Language language);

class ReviewCommand {
public:
    // Reviews mode.build_record(). A finding opens as a ReplayRequest with a variation.
    void execute_command(Mode& mode, const std::string& argument);

private:
    // Returns false if there is no review to show.
    bool update_review(const Mode& mode, bool accepts_incomplete);
    void show_findings(const Mode& mode) const;

    // The cached review, and the input that it was computed from.
    coach::Review review_;
    Game game_;
    std::size_t preset_move_count_ = 0;
};

} // namespace gomoku
