#include "gomoku/analysis/opening_notifier.hpp"

#include "gomoku/coach/opening_names.hpp"
#include "gomoku/messages/lessons.hpp"

#include <iterator>
#include <optional>
#include <string>

namespace gomoku {

static_assert(std::size(text::opening_names) == coach::opening_count);

std::optional<std::string> OpeningNotifier::update_opening(const Game& game, int game_id,
                                                           Language language) {
    const std::optional<int> index = coach::identify_opening(game);
    const bool has_changed = index != opening_index_ || game_id != game_id_;
    opening_index_ = index;
    game_id_ = game_id;
    if (!index || !has_changed) {
        return std::nullopt;
    }
    const bool is_direct = *index < coach::openings_per_category;
    return translate(is_direct ? text::direct_opening : text::indirect_opening, language,
                     {translate(text::opening_names[*index], language),
                      std::to_string(*index % coach::openings_per_category + 1)});
}

} // namespace gomoku
