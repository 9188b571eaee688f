cmake_minimum_required(VERSION 3.25)
project(tidepool VERSION 0.1.0 LANGUAGES CXX)

# Inside another project, only tidepool::ecs is made unless that asks for more.
include(CMakeDependentOption)
option(TIDEPOOL_RUNTIME "Build tidepool::runtime, which needs LLVM" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(TIDEPOOL_PROGRAM "Build the editor and the command line, which need Qt"
  ${PROJECT_IS_TOP_LEVEL} TIDEPOOL_RUNTIME OFF)
cmake_dependent_option(TIDEPOOL_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL} TIDEPOOL_PROGRAM OFF)
option(TIDEPOOL_INSTALL "Let `cmake --install` install what is built" ${PROJECT_IS_TOP_LEVEL})
option(TIDEPOOL_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(core)
if(TIDEPOOL_PROGRAM)
  add_subdirectory(renderer)
  add_subdirectory(editor)
  add_subdirectory(app)
endif()

if(TIDEPOOL_INSTALL)
  include(cmake/install.cmake)
endif()

if(TIDEPOOL_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL Fuzz)
  add_subdirectory(tests/fuzz)
endif()
