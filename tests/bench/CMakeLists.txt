tidepool_library(bench_workloads workloads PUBLIC tidepool_runtime)
target_compile_definitions(tidepool_bench_workloads PUBLIC BENCH_GAMES="${CMAKE_CURRENT_SOURCE_DIR}/games"
  BENCH_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/scripts" BENCH_EXAMPLES="${PROJECT_SOURCE_DIR}/assets/examples")

# What we compare ourselves with gets all that the compiler and this processor can give.
file(GLOB baselines CONFIGURE_DEPENDS workloads/*_baseline.cpp)
set_source_files_properties(${baselines} PROPERTIES COMPILE_OPTIONS "-O3;-march=native" SKIP_UNITY_BUILD_INCLUSION ON)

tidepool_program(tidepool_bench runner tidepool_bench_workloads tidepool_renderer)
tidepool_launches_program(tidepool_bench)

tidepool_program(tidepool_editor_bench editor tidepool_bench_workloads tidepool_editor Qt6::Test)
add_dependencies(tidepool_bench tidepool_editor_bench)
target_compile_definitions(tidepool_bench PRIVATE EDITOR_BENCH_PROGRAM="$<TARGET_FILE:tidepool_editor_bench>")
