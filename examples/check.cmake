# Checks exercises of docs/tutorial/exercises.md against my_game/game.cpp:
#
#     cmake -P examples/check.cmake 3
#
# It is a CMake script so that the same command works on Windows and Linux.
cmake_minimum_required(VERSION 4.4)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH project_directory)
set(work_directory "${project_directory}/my_game/check")
include("${CMAKE_CURRENT_LIST_DIR}/checks/game_runner.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/checks/exercises.cmake")

set(exercises "")
foreach(index RANGE 3 ${CMAKE_ARGC})
  list(APPEND exercises ${CMAKE_ARGV${index}})
endforeach()
if(NOT exercises MATCHES "^([1-9]|10)(;([1-9]|10))*$")
  fail("Give an exercise number from 1 to 10: cmake -P examples/check.cmake 1"
       "请给出 1 到 10 的题号，例如：cmake -P examples/check.cmake 1")
endif()

compile_game()
foreach(exercise IN LISTS exercises)
  cmake_language(CALL check_exercise_${exercise})
  message("Exercise ${exercise}: passed.  练习 ${exercise}：通过。")
endforeach()
