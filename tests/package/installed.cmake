# Installs the build, moves the result, and builds and runs another project against it.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

set(prefix "${WORK}/moved here")
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)
file(RENAME ${WORK}/prefix ${prefix})

file(GLOB_RECURSE headers ${prefix}/*.h)
list(FILTER headers EXCLUDE REGEX "/assets/c/tide/") # The manual shows these, which games' C includes.
foreach(header IN LISTS headers)
  file(STRINGS ${header} includes REGEX "^#include")
  list(FILTER includes EXCLUDE REGEX "<([a-z_]+|tidepool/.*)>")
  expect_none(".+" "${includes}" ${header})
endforeach()
file(GLOB_RECURSE scripts ${prefix}/*.cmake)
foreach(script IN LISTS scripts)
  file(READ ${script} text)
  string(REPLACE "${SOURCE}/" "<our folder>" text "${text}")
  string(REPLACE "${BUILD}/" "<our folder>" text "${text}")
  expect_none("<our folder>" "${text}" ${script})
endforeach()

set(user ${WORK}/user)
run(${configure} -B ${user} -DCMAKE_PREFIX_PATH=${prefix})
expect_light_configuration(${user})

run(${configure} -B ${user} -DTIDEPOOL_RUNTIME=ON)
run(${CMAKE_COMMAND} --build ${user})
expect_ecs_user_works(${user})
run(ldd ${user}/my_host)
expect_none("Qt6" "${output}" "the libraries of a program that uses tidepool::runtime")

set(game ${CMAKE_CURRENT_LIST_DIR}/user/drift.tide)
run(${prefix}/bin/tidepool run ${game} --ticks 20 --seed 3 --hash --dump -)
set(expected "${output}")
run(${user}/my_host ${game})
expect_equal("${output}" "${expected}")

execute_process(COMMAND ${configure} -B ${user} -DOTHER_COMPONENT=editor OUTPUT_QUIET ERROR_VARIABLE complaint)
if(NOT complaint MATCHES "Tidepool has no component 'editor'")
  message(FATAL_ERROR "An unknown component gave:\n${complaint}")
endif()

file(REMOVE_RECURSE ${WORK})
