#include "gomoku/analysis/explanation_format.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"

#include <string>
#include <vector>

namespace gomoku {
namespace {

using coach::MoveExplanation;
using coach::ShapeInstance;

struct ShapeMessages {
    Shape shape;
    Message name;
    Message block_clause;
};

constexpr ShapeMessages shape_messages[] = {
    {Shape::open_three, text::shape_open_three, text::blocks_open_three},
    {Shape::four, text::shape_four, text::blocks_four},
    {Shape::double_four, text::shape_double_four, text::blocks_double_four},
    {Shape::open_four, text::shape_open_four, text::blocks_open_four},
    {Shape::five, text::shape_five, text::shape_five},
};

std::string format_shape(const ShapeInstance& instance, bool is_blocked, Language language) {
    std::string endpoints =
        point_name(instance.stones.front()) + "-" + point_name(instance.stones.back());
    for (const ShapeMessages& messages : shape_messages) {
        if (messages.shape == instance.shape) {
            return translate(is_blocked ? messages.block_clause : messages.name, language,
                             {endpoints});
        }
    }
    return endpoints;
}

std::string format_shapes(const std::vector<ShapeInstance>& shapes, Language language) {
    std::vector<std::string> names;
    for (const ShapeInstance& instance : shapes) {
        names.push_back(format_shape(instance, false, language));
    }
    return join_strings(names, text::shape_separator.get_text(language));
}

std::vector<std::string> list_shape_clauses(const MoveExplanation& explanation, Language language) {
    std::vector<std::string> clauses;
    for (const ShapeInstance& instance : explanation.blocked_shapes) {
        clauses.push_back(format_shape(instance, true, language));
    }
    if (!explanation.created_shapes.empty()) {
        clauses.push_back(translate(
            explanation.created_shapes.size() > 1 ? text::makes_shapes : text::makes_shape,
            language, {format_shapes(explanation.created_shapes, language)}));
    }
    if (!explanation.prevented_shapes.empty()) {
        clauses.push_back(translate(text::prevents_shapes, language,
                                    {get_color_name(opponent(explanation.mover), language),
                                     format_shapes(explanation.prevented_shapes, language)}));
    }
    return clauses;
}

std::vector<std::string> list_clauses(const MoveExplanation& explanation, Language language) {
    std::vector<std::string> clauses = list_shape_clauses(explanation, language);
    if (!explanation.prevented_vcf.empty()) {
        clauses.push_back(translate(text::prevents_vcf, language,
                                    {get_color_name(opponent(explanation.mover), language),
                                     point_name(explanation.prevented_vcf[0])}));
    }
    if (!explanation.threatened_vcf.empty()) {
        clauses.push_back(
            translate(text::threatens_vcf, language, {point_name(explanation.threatened_vcf[0])}));
    }
    if (explanation.outcome == engine::Outcome::win && explanation.moves_to_five > 1) {
        const Message& long_win = explanation.is_vcf ? text::starts_vcf : text::starts_forced_win;
        const std::string distance =
            translate(explanation.is_exact ? text::exact_distance : text::bounded_distance,
                      language, {std::to_string(explanation.moves_to_five)});
        clauses.push_back(translate(explanation.moves_to_five == 2 ? text::forces_five : long_win,
                                    language, {distance}));
    }
    return clauses;
}

} // namespace

std::string format_points(const std::vector<Point>& points) {
    std::vector<std::string> names;
    for (const Point point : points) {
        names.push_back(point_name(point));
    }
    return join_strings(names, " ");
}

std::string format_explanation(const MoveExplanation& explanation, Language language) {
    std::vector<std::string> clauses = list_clauses(explanation, language);
    if (clauses.empty()) {
        return "";
    }
    std::string predicate = clauses.back();
    clauses.pop_back();
    if (!clauses.empty()) {
        predicate = join_strings(clauses, text::explanation_separator.get_text(language)) +
                    translate(text::explanation_last_separator, language) + predicate;
    }
    std::string sentences =
        translate(text::explanation_sentence, language, {point_name(explanation.move), predicate});
    if (const auto& reply = explanation.forbidden_reply) {
        const std::string reply_sentence =
            translate(text::forbidden_reply, language,
                      {point_name(reply->point), format_foul_name(reply->foul, language)});
        sentences = translate(text::two_sentences, language, {sentences, reply_sentence});
    }
    return sentences;
}

} // namespace gomoku
