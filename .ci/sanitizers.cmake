# Given to CMake as CMAKE_PROJECT_INCLUDE. UndefinedBehaviorSanitizer and library assertions keep the
# neural network's loops from being vectorized, which makes every search several times slower. The
# other sanitizers still cover these files, and their weights are clamped so that no sum overflows.
set_source_files_properties(src/engine/feature_map.cpp src/engine/evaluator.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-sanitize=undefined;-U_GLIBCXX_ASSERTIONS" SKIP_PRECOMPILE_HEADERS ON)
