tidepool_tests(schedule tidepool_schedule)

# The executor's tests once more, with what they need of the library compiled into them under ThreadSanitizer.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_cxx_source_compiles("int main() {}" HAS_THREAD_SANITIZER)
unset(CMAKE_REQUIRED_FLAGS)
if(NOT HAS_THREAD_SANITIZER)
  # Asked again next time, and a failure meanwhile: a check that is quietly left out guards nothing.
  unset(HAS_THREAD_SANITIZER CACHE)
  add_test(NAME races COMMAND sh -c "echo 'The compiler has no ThreadSanitizer runtime.'; exit 1")
  return()
endif()

set(folder ${PROJECT_SOURCE_DIR}/core/schedule)
file(GLOB library CONFIGURE_DEPENDS ${folder}/execution/*.cpp
  ${folder}/executor.cpp ${folder}/order.cpp ${folder}/plan.cpp ${folder}/reason.cpp ${folder}/system_description.cpp)
add_executable(races_tests ${CMAKE_CURRENT_SOURCE_DIR}/executor_test.cpp ${library})
tidepool_batch_by_folder(races_tests)
set_target_properties(races_tests PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(races_tests PRIVATE tidepool_test_support tidepool_ecs Threads::Threads)
target_compile_options(races_tests PRIVATE -fsanitize=thread -O0 -g1)
target_link_options(races_tests PRIVATE -fsanitize=thread)
add_test(NAME races COMMAND races_tests)
set_tests_properties(races PROPERTIES TIMEOUT 900
  ENVIRONMENT "TSAN_OPTIONS=halt_on_error=1 suppressions='${CMAKE_CURRENT_SOURCE_DIR}/races.supp'")
