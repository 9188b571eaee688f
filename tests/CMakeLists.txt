tidepool_library(test_support support PUBLIC Qt6::Test tidepool_base)
# On its own, so that the linker can leave it out of a suite that has its own main.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The precompiled header that small suites share. <QTest> itself differs with each suite's folder and Qt modules,
# so this holds the heaviest of what it includes.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(tidepool_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(tidepool_test_headers PRIVATE Qt6::Core fmt::fmt)
  target_compile_options(tidepool_test_headers PRIVATE $<$<CONFIG:Release>:-O0>)
  tidepool_precompile(tidepool_test_headers <QAbstractItemModel> <QCborArray> <QCborMap> <QCoreApplication> <QDir>)
endif()

# The tests mirror the tree: one program for each folder that has a CMakeLists.txt.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
list(REMOVE_ITEM suites ${CMAKE_CURRENT_SOURCE_DIR}/package/user/CMakeLists.txt) # A project of its own.
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
