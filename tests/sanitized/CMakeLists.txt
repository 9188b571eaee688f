# Some suites once more, with what they need of the core compiled into them under a sanitizer.
include(CheckCXXSourceCompiles)

# Makes the test NAME from the files that the remaining arguments match, in any folder below them too.
function(tidepool_sanitized_tests name sanitizers environment)
  set(CMAKE_REQUIRED_FLAGS -fsanitize=${sanitizers})
  check_cxx_source_compiles("int main() {}" HAS_SANITIZER_FOR_${name})
  if(NOT HAS_SANITIZER_FOR_${name})
    # Asked again next time, and a failure meanwhile: a check that is quietly left out guards nothing.
    unset(HAS_SANITIZER_FOR_${name} CACHE)
    add_test(NAME ${name} COMMAND sh -c "echo 'The compiler has no runtime for -fsanitize=${sanitizers}.'; exit 1")
    return()
  endif()

  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name}_tests ${sources})
  tidepool_batch_by_folder(${name}_tests)
  set_target_properties(${name}_tests PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${name}_tests PRIVATE tidepool_test_support tidepool_ecs rapidcheck Threads::Threads)
  target_compile_options(${name}_tests PRIVATE -fsanitize=${sanitizers} -fno-sanitize-recover=all -O0 -g1)
  target_link_options(${name}_tests PRIVATE -fsanitize=${sanitizers})
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
endfunction()

find_package(rapidcheck REQUIRED)

tidepool_sanitized_tests(races thread
  "TSAN_OPTIONS=halt_on_error=1 suppressions='${CMAKE_CURRENT_SOURCE_DIR}/races.supp'"
  tests/core/schedule/executor_test.cpp core/schedule/execution/*.cpp core/schedule/executor.cpp
  core/schedule/order.cpp core/schedule/plan.cpp core/schedule/reason.cpp core/schedule/system_description.cpp)

tidepool_sanitized_tests(memory address,undefined "" core/ecs/*.cpp tests/core/ecs/*.cpp)
set_source_files_properties(../core/ecs/typed/elsewhere.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
