# Builds and runs another project that fetches ours from a git repository, and can find neither Qt nor LLVM.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

# A repository of its own, since ours may have changes that are not committed, or be no checkout at all.
set(origin ${WORK}/origin)
foreach(part CMakeLists.txt assets cmake core include)
  file(COPY ${SOURCE}/${part} DESTINATION ${origin})
endforeach()
foreach(variable GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE) # As in a hook of ours.
  unset(ENV{${variable}})
endforeach()
set(ENV{GIT_CONFIG_GLOBAL} /dev/null)
run(git init --initial-branch=main ${origin})
run(git -C ${origin} add --all)
run(git -C ${origin} -c user.name=test -c user.email= commit --message=Tidepool)

# The library seldom changes, so most runs find all of it in ccache. That keeps nothing with a precompiled header.
find_program(ccache ccache)
if(ccache)
  set(ENV{CCACHE_BASEDIR} ${WORK})
  set(ENV{CCACHE_SLOPPINESS} include_file_ctime,include_file_mtime)
  list(APPEND configure -DCMAKE_CXX_COMPILER_LAUNCHER=${ccache} -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)
endif()

set(user ${WORK}/user)
run(${configure} -B ${user} -DTIDEPOOL_URL=file://${origin}
  -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON)
run(${CMAKE_COMMAND} --build ${user} --parallel 1)
expect_ecs_user_works(${user})
expect_light_configuration(${user})

# The runtime would take minutes to build.
run(${configure} -B ${user} -DTIDEPOOL_RUNTIME=ON -DCMAKE_DISABLE_FIND_PACKAGE_LLVM=OFF)
run(ninja -C ${user} -n my_host)

file(REMOVE_RECURSE ${WORK})
