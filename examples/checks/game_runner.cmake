# Compiles and runs the reader's game in work_directory, and parses the boards that it prints.

# Prints the end of the last run, if any, and the reason in both languages. Exits with status 1.
function(fail english chinese)
  if(DEFINED typed_text)
    string(REPEAT "[^\n]*\n?" 24 last_lines_pattern)
    string(FIND "${output}" "\n 1 " board_offset REVERSE)
    if(board_offset LESS 0)
      set(board_offset 0)
    endif()
    string(SUBSTRING "${output}" ${board_offset} 4000 excerpt)
    string(REGEX MATCH "^${last_lines_pattern}" excerpt "${excerpt}")
    message("\nThe game printed / 游戏的输出：\n${excerpt}")
    message("The check typed / 检查时输入的是： ${typed_text}\n")
  endif()
  if(DEFINED exercise)
    message("Exercise ${exercise}: not yet.  练习 ${exercise}：还没完成。")
  endif()
  message("${english}\n${chinese}")
  cmake_language(EXIT 1)
endfunction()

function(compile_game)
  if(NOT EXISTS "${project_directory}/my_game/game.cpp")
    fail("my_game/game.cpp does not exist. docs/tutorial/exercises.md says how to create it."
         "找不到 my_game/game.cpp。创建方法见 docs/zh/tutorial/exercises.md。")
  endif()
  file(MAKE_DIRECTORY "${work_directory}")
  if(CMAKE_HOST_WIN32)
    set(link_options -static)
  endif()
  # Relative paths, because MinGW can fail on a directory name that is not ASCII.
  execute_process(COMMAND g++ -Wall my_game/game.cpp -o my_game/check/game.exe ${link_options}
    WORKING_DIRECTORY "${project_directory}" RESULT_VARIABLE status)
  if(NOT status MATCHES "^[0-9]+$")
    fail("Cannot run g++: ${status}. See docs/troubleshooting.md."
         "无法运行 g++：${status}。请看 docs/zh/troubleshooting.md。")
  elseif(NOT status EQUAL 0)
    fail("my_game/game.cpp does not compile. Start with the first error above."
         "my_game/game.cpp 没有通过编译。请从上面的第一条错误改起。")
  endif()
endfunction()

# Sets these from the last complete board in text:
#   board          its 225 symbols, row by row
#   marked_board   the same with any ">"
#   colored_board  its lines, with each escape sequence written as "<31m"
#   trailing_text  the lines after it
function(parse_last_board text)
  set(board "")
  set(row_count 0)
  string(REPLACE "\n" ";" lines "${text}")
  foreach(colored_line IN LISTS lines)
    string(REGEX REPLACE "<[0-9_]*[A-Za-z]" "" line "${colored_line}")
    string(REGEX REPLACE "[^.XO]" "" symbols "${line}")
    string(LENGTH "${symbols}" symbol_count)
    if(NOT symbol_count EQUAL 15 OR NOT line MATCHES "^[^0-9A-Za-z]*([0-9]+)")
      string(APPEND trailing_text "${line}\n")
      continue()
    endif()
    if(CMAKE_MATCH_1 EQUAL 1)
      set(rows "")
      set(colored_rows "")
      set(row_count 0)
    endif()
    string(APPEND rows "${line}")
    string(APPEND colored_rows "${colored_line}\n")
    math(EXPR row_count "${row_count} + 1")
    if(row_count EQUAL 15)
      string(REGEX REPLACE "[^.XO]" "" board "${rows}")
      string(REGEX REPLACE "[^.XO>]" "" marked_board "${rows}")
      set(colored_board "${colored_rows}")
      set(trailing_text "")
    endif()
  endforeach()
  return(PROPAGATE board marked_board colored_board trailing_text)
endfunction()

# Types each argument as a line, and then quits. Sets output, x_count, o_count and the variables
# of parse_last_board.
function(run_game)
  list(JOIN ARGN "\n" input)
  file(WRITE "${work_directory}/input.txt" "${input}\nquit\n")
  list(SUBLIST ARGN 0 12 typed_lines)
  list(JOIN typed_lines " | " typed_text)
  if(ARGC GREATER 12)
    string(APPEND typed_text " | ...")
  endif()
  execute_process(COMMAND "${work_directory}/game.exe" WORKING_DIRECTORY "${work_directory}"
    INPUT_FILE "${work_directory}/input.txt" OUTPUT_VARIABLE output ERROR_VARIABLE output
    RESULT_VARIABLE status TIMEOUT 20 ENCODING NONE)
  if(status MATCHES "timeout" AND exercise EQUAL 10)
    fail("The game did not exit within 20 seconds. Search five moves deep until the pruning works."
         "游戏 20 秒内没有退出。剪枝写对之前，请先只搜索五步。")
  elseif(status MATCHES "timeout")
    fail("The game did not exit within 20 seconds. Look for a loop that never ends."
         "游戏 20 秒内没有退出。请检查是不是有死循环。")
  elseif(NOT status EQUAL 0)
    fail("The game crashed (${status}). Look for an index out of bounds or an empty vector."
         "游戏崩溃了（${status}）。请检查是不是下标越界，或者访问了空的 vector。")
  endif()

  # CMake lists give a meaning to semicolons, square brackets and backslashes.
  string(ASCII 27 escape)
  string(REPLACE "${escape}[" "<" text "${output}")
  string(REGEX REPLACE "[][;\\]" "_" text "${text}")
  string(REGEX REPLACE "<[0-9_]*[A-Za-z]" "" output "${text}")
  set(full_width_marks "（" "）" "，" "：")
  set(ascii_marks "(" ")" "," ":")
  foreach(mark IN ZIP_LISTS full_width_marks ascii_marks)
    string(REPLACE "${mark_0}" "${mark_1}" text "${text}")
  endforeach()
  parse_last_board("${text}")
  if(board STREQUAL "" AND exercise EQUAL 10)
    fail("The game printed no board. The level question must accept 4."
         "游戏没有打印棋盘。选择难度时必须接受 4。")
  elseif(board STREQUAL "")
    fail("The game printed no board. Each of its 15 rows needs a number and 15 of . X and O."
         "游戏没有打印棋盘。棋盘共 15 行，每行由行号和 15 个 .、X 或 O 组成。")
  endif()
  string(REGEX MATCHALL "X" x_stones "${board}")
  string(REGEX MATCHALL "O" o_stones "${board}")
  list(LENGTH x_stones x_count)
  list(LENGTH o_stones o_count)
  return(PROPAGATE output typed_text board marked_board colored_board trailing_text x_count o_count)
endfunction()

# Sets symbol to what board shows at row and column, both counted from 1, or to "" off the board.
function(get_symbol row column)
  set(symbol "")
  if(row GREATER 0 AND row LESS 16 AND column GREATER 0 AND column LESS 16)
    math(EXPR index "(${row} - 1) * 15 + ${column} - 1")
    string(SUBSTRING "${board}" ${index} 1 symbol)
  endif()
  return(PROPAGATE symbol)
endfunction()

# Writes game.txt. Each argument is "row column"; the stones alternate, starting with X.
function(write_saved_game)
  set(text "")
  set(stone 1)
  foreach(point IN LISTS ARGN)
    string(APPEND text "${point} ${stone}\n")
    math(EXPR stone "3 - ${stone}")
  endforeach()
  file(WRITE "${work_directory}/game.txt" "${text}")
endfunction()
