// A membership test, which C++17 lacks.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace gomoku {

// The default `List` allows a braced list of strings: is_one_of(name, {"load", "resume"}).
template <typename Value, typename List = std::initializer_list<std::string_view>>
bool is_one_of(const Value& value, const List& list) {
    return std::find(std::begin(list), std::end(list), value) != std::end(list);
}

} // namespace gomoku
