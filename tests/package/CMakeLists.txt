# Another compiler than ours, where that is clang: users need not have the one that built the package.
find_program(USER_COMPILER NAMES g++ ${CMAKE_CXX_COMPILER})

foreach(way installed embedded)
  add_test(NAME package_${way} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DCOMPILER=${USER_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/${way}.cmake)
  set_tests_properties(package_${way} PROPERTIES TIMEOUT 900)
endforeach()
