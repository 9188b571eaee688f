cmake_minimum_required(VERSION 3.25)
project(tidepool VERSION 0.1.0 LANGUAGES C CXX) # LLVM's package probes with the C compiler.

option(TIDEPOOL_WERROR "Treat compiler warnings as errors" OFF)
option(TIDEPOOL_TESTS "Build the tests and benchmarks" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(renderer)
add_subdirectory(editor)
add_subdirectory(app)

if(TIDEPOOL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
