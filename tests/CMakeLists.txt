tidepool_library(test_support support PUBLIC Qt6::Test tidepool::base)

# The tests mirror the tree: one program for each folder that has a CMakeLists.txt.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
