# Compiles each folder of TARGET as one unit. Most of a file's time goes to the headers it includes,
# and a folder's files include much the same ones.
function(tidepool_batch_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(NORMAL_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Precompiles the usual standard headers for TARGET, and the remaining arguments: <a library's> or our/own.h.
# It pays for a target of three folders or more, and for a header that most of them include anyway.
function(tidepool_precompile target)
  set(headers ${ARGN})
  list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^<]")
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <set>
    <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> ${headers})
endfunction()

# Makes the static library tidepool_NAME from the sources under FOLDER.
# The remaining arguments go to target_link_libraries.
function(tidepool_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(tidepool_${name} STATIC ${sources})
  target_include_directories(tidepool_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(tidepool_${name} ${ARGN})
  tidepool_batch_by_folder(tidepool_${name})
endfunction()

# Makes tidepool::NAME, for other projects, from the sources under FOLDER. Of the libraries in the remaining
# arguments they get the code, but neither the headers nor the flags.
function(tidepool_public_library name folder)
  set(target tidepool_public_${name})
  tidepool_library(public_${name} ${folder} PRIVATE ${ARGN})
  add_library(tidepool::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name}
    INTERFACE_COMPILE_FEATURES cxx_std_20
    INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

# Makes the program NAME from the sources under FOLDER, linked with the remaining arguments.
function(tidepool_program name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
  tidepool_batch_by_folder(${name})
endfunction()

# Compiles the files under FOLDER into TARGET, as `std::span<const EmbeddedFile> FUNCTION()`.
function(tidepool_embed target function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DFUNCTION=${function} -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# Has CTest run PROGRAM as the test NAME.
function(tidepool_add_test name program needs_display)
  if(needs_display)
    # Each looks for a free display from a number of its own, so that no two pick the same.
    # A server that resets sends xvfb-run a signal, which can fail its cleanup.
    get_property(earlier GLOBAL PROPERTY TIDEPOOL_TESTS_WITH_DISPLAY)
    set_property(GLOBAL APPEND PROPERTY TIDEPOOL_TESTS_WITH_DISPLAY ${name})
    list(LENGTH earlier count)
    math(EXPR display "100 + 20 * ${count}")
    add_test(NAME ${name} COMMAND xvfb-run --server-num=${display} --auto-servernum
      "--server-args=-screen 0 1920x1080x24 -noreset" $<TARGET_FILE:${program}>)
    # Tests fill every core already, so threads of Mesa's own would only cost time.
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT_MODIFICATION "WAYLAND_DISPLAY=unset:;QT_QPA_PLATFORM=set:xcb;LP_NUM_THREADS=set:0")
  else()
    add_test(NAME ${name} COMMAND ${program})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

# Makes the program NAME_tests from the Qt Test classes in the current folder.
# The remaining arguments are the libraries under test. With NEEDS_DISPLAY, it gets a virtual one.
# With SHARDS N, its classes are dealt out to N runs, which can go side by side.
# With PRECOMPILE HEADERS..., it gets a precompiled header of its own in place of the shared one.
function(tidepool_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NEEDS_DISPLAY SHARDS PRECOMPILE)
  tidepool_program(${name}_tests . tidepool_test_support ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
  # Optimising a test takes longer than running it.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O0>)
  if(arg_PRECOMPILE)
    tidepool_precompile(${name}_tests tests/support/test.h ${arg_PRECOMPILE})
  elseif(TARGET tidepool_test_headers)
    target_precompile_headers(${name}_tests REUSE_FROM tidepool_test_headers)
  endif()

  if(NOT arg_SHARDS)
    tidepool_add_test(${name} ${name}_tests ${arg_NEEDS_DISPLAY})
    return()
  endif()
  foreach(shard RANGE 1 ${arg_SHARDS})
    tidepool_add_test(${name}_${shard} ${name}_tests ${arg_NEEDS_DISPLAY})
    # The cost makes them start first.
    set_tests_properties(${name}_${shard} PROPERTIES
      ENVIRONMENT "TEST_SHARDS=${arg_SHARDS};TEST_SHARD=${shard}" COST 1000)
  endforeach()
endfunction()

# For a TARGET that starts the real program, whose path it gets as TIDEPOOL_PROGRAM.
function(tidepool_launches_program target)
  add_dependencies(${target} tidepool)
  target_compile_definitions(${target} PRIVATE TIDEPOOL_PROGRAM="$<TARGET_FILE:tidepool>")
endfunction()
