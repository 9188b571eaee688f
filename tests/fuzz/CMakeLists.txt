# Every build compiles both, so that they keep up with the code. Only one of the type Fuzz links libFuzzer.
tidepool_library(fuzz_targets targets PUBLIC tidepool_authoring tidepool_runtime)
target_compile_definitions(tidepool_fuzz_targets PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(tidepool_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)

if(CMAKE_BUILD_TYPE STREQUAL Fuzz)
  tidepool_program(fuzzer engine tidepool_fuzz_targets -fsanitize=fuzzer)
  # What the mutator covers is no progress.
  target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
else()
  tidepool_library(fuzz_engine engine PRIVATE tidepool_fuzz_targets)
  target_compile_options(tidepool_fuzz_engine PRIVATE $<$<CONFIG:Release>:-O0>)
endif()
