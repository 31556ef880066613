#pragma once

namespace gomoku {

constexpr const char* version = "0.2.0";

} // namespace gomoku
