# Configures another project that holds ours as a subdirectory. Building the library once more would take long.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

run(${configure} -B ${WORK} -DTIDEPOOL_FOLDER=${SOURCE})
expect_light_configuration(${WORK})
run(ninja -C ${WORK} CMakeFiles/ecs_user.dir/ecs_user.cpp.o)

run(${configure} -B ${WORK} -DTIDEPOOL_RUNTIME=ON)
run(ninja -C ${WORK} -n runtime_user)
file(READ ${WORK}/CMakeCache.txt cache)
expect_none("Qt6" "${cache}" "the user's cache")

file(REMOVE_RECURSE ${WORK})
