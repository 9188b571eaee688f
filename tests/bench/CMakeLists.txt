tidepool_library(bench_workloads workloads PUBLIC tidepool_runtime)
target_compile_definitions(tidepool_bench_workloads PUBLIC BENCH_GAMES="${CMAKE_CURRENT_SOURCE_DIR}/games"
  BENCH_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/scripts" BENCH_EXAMPLES="${PROJECT_SOURCE_DIR}/assets/examples")

# What we compare ourselves with gets all that the compiler and this processor can give. Some loops are faster
# without the vectorisers, so each is built both ways.
find_package(EnTT 3.16 QUIET CONFIG)
foreach(is_vectorized true false)
  set(rivals tidepool_bench_rivals_${is_vectorized})
  add_library(${rivals} STATIC rivals/arrays.cpp)
  target_include_directories(${rivals} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${rivals} PRIVATE IS_VECTORIZED=${is_vectorized} NDEBUG)
  target_compile_options(${rivals} PRIVATE -O3 -march=native)
  if(NOT is_vectorized)
    target_compile_options(${rivals} PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize)
  endif()
  if(EnTT_FOUND)
    target_sources(${rivals} PRIVATE rivals/entt.cpp)
    target_link_libraries(${rivals} PRIVATE EnTT::EnTT)
    target_compile_definitions(${rivals} INTERFACE BENCH_HAS_ENTT)
  endif()
  target_link_libraries(tidepool_bench_workloads PRIVATE ${rivals})
endforeach()
set_source_files_properties(workloads/hierarchy_baseline.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-march=native" SKIP_UNITY_BUILD_INCLUSION ON)

tidepool_program(tidepool_race race tidepool_bench_workloads)

tidepool_program(tidepool_bench runner tidepool_bench_workloads tidepool_renderer)
tidepool_launches_program(tidepool_bench)

tidepool_program(tidepool_editor_bench editor tidepool_bench_workloads tidepool_editor Qt6::Test)
add_dependencies(tidepool_bench tidepool_editor_bench)
target_compile_definitions(tidepool_bench PRIVATE EDITOR_BENCH_PROGRAM="$<TARGET_FILE:tidepool_editor_bench>")
