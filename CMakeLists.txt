cmake_minimum_required(VERSION 4.4)
project(gomoku LANGUAGES CXX)

option(GOMOKU_TESTS "Build the tests, which need Catch2" OFF)

include(cmake/compiler.cmake)
include(cmake/components.cmake)
find_package(Threads REQUIRED)

# The first game is one file, and needs nothing else.
add_executable(first_game examples/first_game.cpp)

# Each directory of src/ is a library, listed with those that it depends on. It may include their
# headers, and those of their dependencies, but no others: see docs/architecture.md.
add_component(game)
add_component(platform FAST_BUILD)
add_component(util platform)
add_component(ai game)
add_component(engine ai util)
add_component(coach engine)
add_component(records game util)
add_component(net FAST_BUILD game util)
add_component(gomocup FAST_BUILD engine)
add_component(match FAST_BUILD gomocup)
add_component(messages FAST_BUILD platform)
add_component(ui FAST_BUILD game messages util)
add_component(screen FAST_BUILD ui)
add_component(app FAST_BUILD ui coach records)
add_component(storage FAST_BUILD app)
add_component(analysis FAST_BUILD app)
add_component(session FAST_BUILD storage analysis)
add_component(play FAST_BUILD session)
add_component(puzzle FAST_BUILD storage analysis)
add_component(multiplayer FAST_BUILD session net)
add_component(cli FAST_BUILD play puzzle multiplayer screen match)

target_link_libraries(gomoku_platform PUBLIC Threads::Threads
  $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Darwin>:iconv>)
# It defines a macro that must precede the standard headers.
set_source_files_properties(src/platform/secure_random.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

add_executable(gomoku src/main.cpp)
target_link_libraries(gomoku PRIVATE gomoku_cli)
link_standalone(gomoku)

# Piskvork runs an engine only under a name that starts with "pbrain-".
add_custom_command(TARGET gomoku POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:gomoku>
  $<TARGET_FILE_DIR:gomoku>/pbrain-gomoku${CMAKE_EXECUTABLE_SUFFIX})

include(cmake/tools.cmake)
include(cmake/packaging.cmake)

if(GOMOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
