tidepool_library(test_support support PUBLIC Qt6::Test tidepool::base)
# On its own, so that the linker can leave it out of a suite that has its own main.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The tests mirror the tree: one program for each folder that has a CMakeLists.txt.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
