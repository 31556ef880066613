# How a directory of src/ becomes a library.

# Parsing the standard headers takes most of a small file's compile time, so it is done once.
function(precompile_standard_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono> <filesystem>
    <fstream> <functional> <map> <memory> <mutex> <optional> <random> <sstream> <string> <thread>
    <variant> <vector>)
endfunction()

# Lets `target` use the precompiled header of `owner`.
function(reuse_precompiled_headers target owner)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

# add_component(NAME [FAST_BUILD] DEPENDENCY...) builds src/NAME/*.cpp into the library gomoku_NAME.
# FAST_BUILD is for code that needs no speed: with -O1 it is smaller and compiles sooner.
function(add_component name)
  cmake_parse_arguments(PARSE_ARGN component FAST_BUILD "" "")
  set(target gomoku_${name})
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC include)
  list(TRANSFORM component_UNPARSED_ARGUMENTS PREPEND gomoku_ OUTPUT_VARIABLE dependencies)
  target_link_libraries(${target} PUBLIC ${dependencies})
  if(component_FAST_BUILD AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()

  # A precompiled header serves one optimization level. The first component of each level owns it.
  set(owner_variable precompiled_header_owner_${component_FAST_BUILD})
  if(DEFINED ${owner_variable})
    reuse_precompiled_headers(${target} ${${owner_variable}})
  else()
    precompile_standard_headers(${target})
    set(${owner_variable} ${target} PARENT_SCOPE)
  endif()
endfunction()
