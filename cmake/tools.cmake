# Each directory of tools/ is built on request: --target greedy_bench, or --target tools for all.

add_custom_target(tools)
file(GLOB tool_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tools tools/*/*.cpp)
foreach(source IN LISTS tool_sources)
  cmake_path(GET source PARENT_PATH tool)
  if(NOT TARGET ${tool})
    add_executable(${tool} EXCLUDE_FROM_ALL)
    target_link_libraries(${tool} PRIVATE gomoku_coach gomoku_records)
    add_dependencies(tools ${tool})
  endif()
  target_sources(${tool} PRIVATE tools/${source})
endforeach()

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
  # Training is several times faster with this machine's widest vectors, summed in any order.
  file(GLOB fitting_sources tools/trainer/*model.cpp tools/trainer/fitting.cpp)
  set_source_files_properties(${fitting_sources}
    PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
endif()
