# The required compiler versions, and the options that every target is built with.

set(min_version_GNU 16)
set(min_version_Clang 22)
if(MINGW AND CMAKE_CROSSCOMPILING)
  set(min_version_GNU 15.2) # the newest cross compiler that conda-forge has
endif()
set(min_version "${min_version_${CMAKE_CXX_COMPILER_ID}}")
if(min_version AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS min_version)
  message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}, but Gomoku "
    "needs ${min_version} or newer. docs/installing.md says where to get it. Then delete "
    "${PROJECT_BINARY_DIR}, which remembers this compiler.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17 CACHE STRING "The code is C++17, and also compiles as 20 and 23")
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
  add_compile_options(/utf-8 /W4 /permissive-)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()
if(MINGW)
  add_link_options(-static)
endif()

# The C++ runtime is linked statically, so that `target` runs where no compiler is installed.
function(link_standalone target)
  if(MINGW OR LINUX)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
      "$<$<CONFIG:Release>:-s;LINKER:--gc-sections>")
  endif()
endfunction()
