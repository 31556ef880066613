# One function for each exercise. None depends on the wording of a message or on a random choice.

# The answers to the level, who starts, and how many in a row. A game that does not ask the later
# questions yet refuses those answers as invalid moves.
set(player_starts 3 y 5)
set(computer_starts 3 n 5)
set(point_pattern "\\( *([0-9]+)[, ]+([0-9]+) *\\)")

# No two of these points touch, so the player loses. "Play again?" refuses the leftover ones.
foreach(row RANGE 1 15 2)
  foreach(column RANGE 1 15 2)
    list(APPEND losing_moves "${row} ${column}")
  endforeach()
endforeach()

# X has four in a row, with the free end at 1 5. O has the same at 8 5.
set(two_fours "1 1" "8 1" "1 2" "8 2" "1 3" "8 3" "1 4" "8 4")

function(require_stone_counts expected_x expected_o english chinese)
  if(NOT x_count EQUAL expected_x OR NOT o_count EQUAL expected_o)
    fail("${english} Expected ${expected_x} X and ${expected_o} O, found ${x_count} and ${o_count}."
         "${chinese}应有 ${expected_x} 个 X、${expected_o} 个 O，实际是 ${x_count} 个和 ${o_count} 个。")
  endif()
endfunction()

# On a board with a single O, the best points are its eight neighbors.
function(require_best_point text)
  string(REGEX MATCH "${point_pattern}" point "${text}")
  string(FIND "${board}" O index)
  math(EXPR row_offset "${CMAKE_MATCH_1} - (${index} / 15 + 1)")
  math(EXPR column_offset "${CMAKE_MATCH_2} - (${index} % 15 + 1)")
  if(NOT "${row_offset} ${column_offset}" MATCHES "^(-?1 -?[01]|0 -?1)$")
    fail("The best points are next to the O, but ${point} is not. Print rows and columns from 1."
         "最好的点都紧挨着 O，而 ${point} 不是。打印的行号和列号要从 1 数起。")
  endif()
endfunction()

function(require_score win_count loss_count english chinese)
  if(NOT trailing_text MATCHES "(^|[^0-9])${win_count}[^0-9\n]*:[^0-9\n]*${loss_count}[^0-9]")
    fail("${english} Expected the score ${win_count} : ${loss_count}."
         "${chinese}比分应该是 ${win_count} : ${loss_count}，用英文冒号。")
  endif()
endfunction()

function(check_exercise_1)
  run_game(${player_starts} "8 8")
  foreach(stone X O)
    string(REGEX MATCH "(<[0-9_]*m[ >]*)+${stone}" prefix "${colored_board}")
    string(REGEX REPLACE "<0*m|[ >XO]" "" color_${stone} "${prefix}")
    if(color_${stone} STREQUAL "")
      fail("No escape sequence sets a color before the ${stone} on the board."
           "棋盘上的 ${stone} 前面没有设置颜色的转义序列。")
    endif()
  endforeach()
  if(color_X STREQUAL color_O)
    fail("X and O have the same color." "X 和 O 的颜色相同。")
  elseif(NOT colored_board MATCHES "<(0*|39|49)m")
    fail("The color is never reset. Print \\033[0m after each stone."
         "颜色没有恢复。请在每颗棋子后面打印 \\033[0m。")
  endif()
endfunction()

function(check_exercise_2)
  run_game(${player_starts})
  if(marked_board MATCHES ">")
    fail("An empty board must not have a >." "空棋盘上不应该有 >。")
  endif()
  run_game(${player_starts} "8 8" "1 1")
  if(NOT marked_board MATCHES "^[^>]*>O[^>]*$")
    fail("The board must have exactly one >, directly before the O that was played last."
         "棋盘上应该恰好有一个 >，紧挨在最后下的那个 O 前面。")
  endif()
endfunction()

function(check_exercise_3)
  run_game(${computer_starts})
  require_stone_counts(0 1 "After the level and the answer n, the computer must move first."
                       "选完难度并回答 n 之后，应该由电脑先下。")
  run_game(${player_starts} "8 8")
  require_stone_counts(1 1 "After the answer y, the player must move first."
                       "回答 y 之后，应该由玩家先下。")
  run_game(${player_starts} ${losing_moves} y ${computer_starts})
  require_stone_counts(0 1 "A second game must ask again who starts. The answer was n."
                       "第二局应该重新询问谁先下，这次的回答是 n。")
endfunction()

function(check_exercise_4)
  foreach(loss_count 1 2)
    list(APPEND lines ${player_starts} ${losing_moves})
    run_game(${lines})
    require_score(0 ${loss_count}
      "The player lost ${loss_count} of ${loss_count}; ignore the extra moves typed after the end."
      "玩家下了 ${loss_count} 局，全输了（终局后多输入的着法不用管）。")
    list(APPEND lines y)
  endforeach()
endfunction()

function(check_exercise_5)
  foreach(repetition RANGE 4)
    run_game(${computer_starts} hint)
    require_stone_counts(0 1 "hint must not play a move." "hint 不应该落子。")
    string(REGEX MATCHALL "${point_pattern}" points "${trailing_text}")
    if(NOT points)
      fail("hint must print a point in parentheses, such as (8, 9)."
           "hint 应该打印一个点，用英文括号和逗号，例如 (8, 9)。")
    endif()
    list(GET points -1 point)
    require_best_point("${point}")
  endforeach()
endfunction()

function(check_exercise_6)
  run_game(${computer_starts} scores)
  require_stone_counts(0 1 "scores must not play a move." "scores 不应该落子。")
  string(REGEX MATCHALL "${point_pattern}[^0-9\n]*[0-9]+" entries "${trailing_text}")
  list(REMOVE_DUPLICATES entries)
  list(LENGTH entries entry_count)
  if(NOT entry_count EQUAL 5)
    fail("scores must print 5 different lines such as (8, 9) 36. Found ${entry_count}."
         "scores 应该打印 5 行不同的内容，形如 (8, 9) 36，用英文括号和逗号。实际有 ${entry_count} 行。")
  endif()
  foreach(entry IN LISTS entries)
    require_best_point("${entry}")
  endforeach()
endfunction()

function(check_exercise_7)
  run_game(${player_starts} "8 8" "1 1" undo)
  require_stone_counts(1 1 "undo must take back two moves and print the board."
                       "undo 应该撤回两步棋，并打印棋盘。")
  if(NOT marked_board MATCHES "^[.][^>]*>O")
    fail("After undo, 1 1 must be free and the > must mark the remaining O. Update the history."
         "undo 之后，1 1 应该是空位，> 应该标在剩下的 O 前面。请同时更新着法记录。")
  endif()
  run_game(${player_starts} "8 8" "1 1" undo undo undo "8 8")
  require_stone_counts(1 1 "Repeated undo must empty the board, and play must go on."
                       "连续 undo 应该清空棋盘，之后还能接着下。")
  run_game(${computer_starts} undo)
  require_stone_counts(0 1 "Before the player's first move, undo must change nothing."
                       "玩家还没下过时，undo 不应该改变棋盘。")
endfunction()

# Loads game.txt and types the remaining arguments. Requires that the point at index, among those
# printed after the board, is expected_point. index is -1 for the last point, down to -5.
function(require_printed_point index expected_point english chinese)
  run_game(${player_starts} load ${ARGN})
  string(REGEX MATCHALL "${point_pattern}" points "${trailing_text}")
  list(TRANSFORM points REPLACE "${point_pattern}" "\\1 \\2")
  # Pads the list, so that a negative index is in range even if no point was printed.
  list(PREPEND points none none none none none)
  list(GET points ${index} point)
  if(NOT point STREQUAL expected_point)
    fail("${english} Expected ${expected_point}, found ${point}."
         "${chinese}应该是 ${expected_point}，实际是 ${point}。")
  endif()
endfunction()

# The parts of exercises 4 to 6 that need a chosen position, which only load can set up.
function(check_loaded_positions)
  write_saved_game(${two_fours})
  require_printed_point(-1 "1 5" "hint must choose for X, not O."
                        "hint 应该替 X 选点，而不是 O。" hint)
  require_printed_point(-5 "1 5" "scores must rank for X, best first."
                        "scores 应该替 X 打分，最好的排在最前。" scores)
  run_game(${player_starts} load "1 5")
  require_score(1 0 "The player won the loaded game." "玩家赢了载入的这一局。")

  # Runs within one second share a seed, so each types one more hint to draw a different number.
  write_saved_game("8 5" "1 1" "8 6" "1 15" "8 8" "15 1")
  foreach(repetition RANGE 3)
    list(APPEND hints hint)
    require_printed_point(-1 "8 7" "hint must use level 3." "hint 应该使用难度 3。" ${hints})
  endforeach()
endfunction()

function(check_exercise_8)
  set(path "${work_directory}/game.txt")
  file(REMOVE "${path}")
  run_game(${player_starts} "3 12" load "1 1")
  require_stone_counts(2 2 "Without game.txt, load must keep the current game."
                       "没有 game.txt 时，load 应该保留当前的棋局。")
  run_game(${player_starts} "3 12" save save)
  set(saved_board "${board}")
  if(NOT EXISTS "${path}")
    fail("save did not create game.txt." "save 没有创建 game.txt。")
  endif()
  file(READ "${path}" text)
  if(NOT text MATCHES "^ *3 +12 +1[ \r]*\n *[0-9]+ +[0-9]+ +2[ \r\n]*$")
    fail("game.txt must have two lines: 3 12 1, then the computer's move. It has:\n${text}"
         "game.txt 应该有两行：先是 3 12 1，然后是电脑的那一步。实际内容见上。")
  endif()
  run_game(${player_starts} "8 8" "15 1" load)
  if(NOT board STREQUAL saved_board)
    fail("load must replace the board with the saved one, and print it."
         "load 应该用存档替换当前的棋盘，并打印出来。")
  endif()
  run_game(${player_starts} "8 8" load undo undo "1 1")
  require_stone_counts(1 1 "load must replace the history too, so that undo works."
                       "load 还应该替换着法记录，这样 undo 才能用。")
  foreach(invalid_line "16 1 2" "2 2 2" "3 3 7" "abc")
    file(WRITE "${path}" "2 2 1\n${invalid_line}\n")
    run_game(${player_starts} "8 8" "15 1" load "1 15")
    require_stone_counts(3 3 "load must refuse the lines 2 2 1 | ${invalid_line}, and keep the game."
                         "load 应该拒绝 2 2 1 | ${invalid_line} 这两行，并保留当前的棋局。")
  endforeach()
  check_loaded_positions()
endfunction()

function(check_exercise_9)
  write_saved_game(${two_fours})
  run_game(3 y 5 load "1 5")
  require_stone_counts(5 4 "After the answer 5, five in a row must end the game."
                       "回答 5 之后，连成五子就应该结束。")
  run_game(3 y 6 load "1 5")
  require_stone_counts(5 5 "After the answer 6, five in a row must not end the game."
                       "回答 6 之后，连成五子不应该结束。")
  get_symbol(1 6)
  if(NOT symbol STREQUAL O)
    fail("With six in a row, the AI must block at 1 6. Check the windows and the score tables."
         "六子连珠时，AI 应该堵在 1 6。请检查窗口的长度和分数表。")
  endif()
  write_saved_game(${two_fours} "1 5" "8 5")
  run_game(3 y 6 load "1 6")
  require_stone_counts(6 5 "Six in a row must end the game." "连成六子就应该结束。")
  run_game(3 y 6 load "15 15")
  get_symbol(8 6)
  if(NOT symbol STREQUAL O)
    fail("With six in a row, the AI must win at 8 6. Check the score tables."
         "六子连珠时，AI 应该下在 8 6 获胜。请检查分数表。")
  endif()
endfunction()

# The remaining arguments are the moves so far. The last one is typed; the others are loaded.
function(require_winning_move row column)
  set(moves ${ARGN})
  list(POP_BACK moves last_move)
  write_saved_game(${moves})
  run_game(4 y 5 load "${last_move}")
  list(LENGTH ARGN move_count)
  math(EXPR stone_count "(${move_count} + 1) / 2")
  require_stone_counts(${stone_count} ${stone_count} "The search must remove each stone that it tries."
                       "搜索时试下的棋子都要拿掉。")
  get_symbol(${row} ${column})
  if(NOT symbol STREQUAL O)
    fail("Level 4 must play ${row} ${column}, which wins in five moves. Check the depth and the signs."
         "难度 4 应该下在 ${row} ${column}，五步之内就能获胜。请检查搜索深度和正负号。")
  endif()
endfunction()

function(check_exercise_10)
  write_saved_game(${two_fours})
  run_game(4 y 5 load "15 15")
  get_symbol(8 5)
  if(NOT symbol STREQUAL O)
    fail("Level 4 must complete its five at 8 5. Set the best point before an early return too."
         "难度 4 应该下在 8 5 连成五子。提前 return 之前也要记下最好的点。")
  endif()
  # In each position the winning point is second in rank_points, so the greedy AI misses it.
  require_winning_move(6 3
    "5 5" "6 4" "6 6" "3 3" "7 7" "4 4" "3 4" "9 9" "5 6" "4 5" "7 6"
    "9 6" "8 6" "4 6" "4 7" "7 4" "8 4" "4 3" "4 2")
  require_winning_move(14 5
    "9 8" "10 8" "11 6" "12 5" "11 7" "11 10" "7 10" "11 8" "10 7" "8 9" "11 4"
    "12 7" "11 3" "11 5" "12 6")
  require_winning_move(4 11
    "5 8" "4 9" "5 10" "6 9" "5 9" "4 10" "5 5" "5 11" "5 4" "4 12" "5 2")
endfunction()
