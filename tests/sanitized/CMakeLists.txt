# The core's tests once more, on a core that is compiled under sanitizers.
include(CheckCXXSourceCompiles)
find_package(rapidcheck REQUIRED)

# Sets `can_sanitize`. If not, it adds a test that fails: a check that is quietly left out guards nothing.
function(tidepool_require_sanitizers sanitizers)
  string(MAKE_C_IDENTIFIER ${sanitizers} name)
  set(CMAKE_REQUIRED_FLAGS -fsanitize=${sanitizers})
  check_cxx_source_compiles("int main() {}" HAS_SANITIZER_${name})
  set(can_sanitize ${HAS_SANITIZER_${name}} PARENT_SCOPE)
  if(NOT HAS_SANITIZER_${name})
    unset(HAS_SANITIZER_${name} CACHE)
    add_test(NAME ${name} COMMAND sh -c "echo 'The compiler has no runtime for -fsanitize=${sanitizers}.'; exit 1")
  endif()
endfunction()

# Gives TARGET the files that the remaining arguments match, in any folder below them too.
function(tidepool_sanitized_sources target sanitizers)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  tidepool_batch_by_folder(${target})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${target} PRIVATE -fsanitize=${sanitizers} -fno-sanitize-recover=all -O0 -g1)
endfunction()

# Makes the program NAME_tests from the objects in the remaining arguments, and has CTest run it. They come
# before the ordinary libraries, so the linker takes from those only what they lack.
function(tidepool_sanitized_tests name sanitizers)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE tidepool_test_support)
  target_link_options(${name}_tests PRIVATE -fsanitize=${sanitizers})
  tidepool_add_test(${name} ${name}_tests OFF)
endfunction()

tidepool_require_sanitizers(thread)
if(can_sanitize)
  tidepool_sanitized_tests(races thread)
  tidepool_sanitized_sources(races_tests thread
    tests/core/schedule/executor_test.cpp core/schedule/execution/*.cpp core/schedule/executor.cpp
    core/schedule/order.cpp core/schedule/plan.cpp core/schedule/reason.cpp core/schedule/system_description.cpp)
  set_target_properties(races_tests PROPERTIES AUTOMOC ON)
  target_link_libraries(races_tests PRIVATE tidepool_ecs Threads::Threads)
  set_tests_properties(races PROPERTIES
    ENVIRONMENT "TSAN_OPTIONS=halt_on_error=1 suppressions='${CMAKE_CURRENT_SOURCE_DIR}/races.supp'")
endif()

set(memory address,undefined)
tidepool_require_sanitizers(${memory})
if(NOT can_sanitize)
  return()
endif()

# Optimising under sanitizers triples the time to compile. It pays only for the parser, which reads the prelude.
add_library(sanitized_parser OBJECT)
tidepool_sanitized_sources(sanitized_parser ${memory} core/lang/syntax/grammar/*.cpp core/lang/syntax/lexer/*.cpp)
target_compile_options(sanitized_parser PRIVATE -O1)
target_link_libraries(sanitized_parser PRIVATE tidepool_lang)

add_library(sanitized_core OBJECT)
tidepool_sanitized_sources(sanitized_core ${memory} core/*.cpp)
get_target_property(sources sanitized_core SOURCES)
list(FILTER sources EXCLUDE REGEX "/syntax/(grammar|lexer)/")
set_target_properties(sanitized_core PROPERTIES SOURCES "${sources}")
tidepool_precompile(sanitized_core core/lang/check/names/locals.h core/runtime/world/running_world.h)
target_link_libraries(sanitized_core PRIVATE tidepool_runtime PkgConfig::sleef PkgConfig::stb PkgConfig::xxhash PkgConfig::zstd)
target_include_directories(sanitized_core SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})

foreach(suite authoring cases ecs fuzz host ir jit lang runtime schedule systems)
  tidepool_sanitized_tests(${suite}_sanitized ${memory}
    $<TARGET_OBJECTS:sanitized_parser> $<TARGET_OBJECTS:sanitized_core>)
  target_link_libraries(${suite}_sanitized_tests PRIVATE tidepool_runtime $<TARGET_PROPERTY:${suite}_tests,LINK_LIBRARIES>)
  # Short stacks for each allocation save time. Run a failing program by hand for whole ones.
  set_tests_properties(${suite}_sanitized PROPERTIES COST 500
    ENVIRONMENT "ASAN_OPTIONS=malloc_context_size=2;UBSAN_OPTIONS=print_stacktrace=1;SKIP_HUGE_RUNS=1")
  if(suite STREQUAL ecs)
    # The C++ library's templates are compiled with their tests.
    tidepool_sanitized_sources(ecs_sanitized_tests ${memory} tests/core/ecs/*.cpp)
    set_source_files_properties(../core/ecs/typed/elsewhere.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_target_properties(ecs_sanitized_tests PROPERTIES AUTOMOC ON)
  else()
    target_sources(${suite}_sanitized_tests PRIVATE $<TARGET_OBJECTS:${suite}_tests>)
  endif()
endforeach()
