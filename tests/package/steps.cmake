# Runs a command that must succeed, and sets `output`.
function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text ERROR_VARIABLE text RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN}\nended with ${status}:\n${text}")
  endif()
  set(output "${text}" PARENT_SCOPE)
endfunction()

function(expect_equal actual expected)
  if(NOT actual STREQUAL expected)
    message(FATAL_ERROR "Expected:\n${expected}\nGot:\n${actual}")
  endif()
endfunction()

function(expect_none pattern text where)
  if(text MATCHES "${pattern}")
    message(FATAL_ERROR "Found '${CMAKE_MATCH_0}' in ${where}.")
  endif()
endfunction()

# The command that configures the user's project, but for its build folder.
set(configure ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/user -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER})

# Without the runtime, nothing may be looked for but what tidepool::ecs needs, and no setting of ours may show.
function(expect_light_configuration folder)
  file(STRINGS ${folder}/CMakeCache.txt cache REGEX "^[A-Za-z]")
  list(FILTER cache EXCLUDE REGEX "^CMAKE_(.*:FILEPATH=|DISABLE_FIND_PACKAGE_)")
  expect_none("Qt6|LLVM|sleef|MOLD|CMAKE_UNITY_BUILD|CMAKE_BUILD_TYPE:STRING=[A-Z]" "${cache}" "the user's cache")
  run(ninja -C ${folder} -t commands my_program)
  string(REGEX MATCHALL "[^\n]*my_program[^\n]*" commands "${output}")
  expect_none(" -(f[a-z-]+|O[0-9]|DFMT|Wno-|lxxhash)" "${commands}" "the user's flags")
endfunction()

function(expect_ecs_user_works folder)
  run(${folder}/my_program)
  expect_equal("${output}" "Ann is at 6\n")
  run(ldd ${folder}/my_program)
  expect_none("Qt6|LLVM" "${output}" "the libraries of a program that uses tidepool::ecs")
endfunction()

file(REMOVE_RECURSE ${WORK})
