# An installed Catch2, 2.13 or 3, is used as it is. Without one, the latest release is downloaded.
include(FetchContent)
FetchContent_Declare(Catch2 SYSTEM EXCLUDE_FROM_ALL
  GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.16.1 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS CONFIG)

# Optimizing Catch2's macros takes far longer than running them.
if(NOT MSVC)
  add_compile_options(-O0)
endif()
FetchContent_MakeAvailable(Catch2)
include(Catch)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC gomoku_ui Catch2::Catch2)
target_compile_definitions(test_support PUBLIC
  GOMOKU_PROGRAM="$<TARGET_FILE:gomoku>"
  GOMOKU_FIRST_GAME="$<TARGET_FILE:first_game>"
  GOMOKU_MOCK_ENGINE="$<TARGET_FILE:mock_engine>"
  GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
precompile_standard_headers(test_support)
target_precompile_headers(test_support PRIVATE support/catch.hpp)
# main.cpp includes Catch2 with other settings.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# A Gomocup engine that misbehaves on request.
add_executable(mock_engine mock_engine/main.cpp)
target_link_libraries(mock_engine PRIVATE gomoku_gomocup)

# Each directory of *_test.cpp files becomes one executable: tests/game gives game_tests, which
# links gomoku_game. Each test case is a CTest test, named game/... and labeled unit or e2e.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH directory)
  set(target ${directory}_tests)
  if(NOT TARGET ${target})
    add_executable(${target})
    target_link_libraries(${target} PRIVATE test_support $<TARGET_NAME_IF_EXISTS:gomoku_${directory}>)
    reuse_precompiled_headers(${target} test_support)
    set(label unit)
    if(directory STREQUAL e2e)
      set(label e2e)
      add_dependencies(${target} gomoku first_game mock_engine)
    endif()
    # ApplicationFixture has the real modes, so that a test can follow a transition between them.
    if(directory MATCHES "^(app|storage|analysis|session|play|puzzle|multiplayer|screen|e2e)$")
      target_link_libraries(${target} PRIVATE gomoku_cli)
    endif()
    # Catch2 2 exits with 0 after a skip, and when a name selects no test case.
    catch_discover_tests(${target} TEST_PREFIX ${directory}/ PROPERTIES TIMEOUT 300 LABELS ${label}
      SKIP_REGULAR_EXPRESSION SKIPPED: FAIL_REGULAR_EXPRESSION "No test cases matched")
  endif()
  target_sources(${target} PRIVATE ${source})
endforeach()

file(GLOB trainer_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/trainer/*.cpp)
list(FILTER trainer_sources EXCLUDE REGEX "/main\\.cpp$")
target_sources(trainer_tests PRIVATE ${trainer_sources})
target_include_directories(trainer_tests PRIVATE ${PROJECT_SOURCE_DIR}/tools/trainer)
target_link_libraries(trainer_tests PRIVATE gomoku_engine)

# The libFuzzer targets: `--target fuzzers` builds them, with clang. See docs/development.md.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_custom_target(fuzzers)
  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
  foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM target)
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_include_directories(${target} PRIVATE .)
    target_link_libraries(${target} PRIVATE gomoku_records gomoku_net -fsanitize=fuzzer)
    add_dependencies(fuzzers ${target})
  endforeach()
endif()
