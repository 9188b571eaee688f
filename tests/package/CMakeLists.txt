# Another compiler than ours, where that is clang: users need not have the one that built the package.
find_program(USER_COMPILER NAMES g++ ${CMAKE_CXX_COMPILER})

foreach(way installed fetched)
  add_test(NAME package_${way} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DCOMPILER=${USER_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/${way}.cmake)
  set_tests_properties(package_${way} PROPERTIES TIMEOUT 900)
endforeach()

add_test(NAME package_completion COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/completion.sh $<TARGET_FILE:tidepool>)

if(EXISTS /etc/debian_version)
  add_test(NAME package_debian COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/debian.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  # Both write the build's list of installed files.
  set_tests_properties(package_debian package_installed PROPERTIES TIMEOUT 900 RESOURCE_LOCK install_manifest)
endif()
