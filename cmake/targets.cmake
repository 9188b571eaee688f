# Makes the static library tidepool::NAME from the sources under FOLDER.
# The remaining arguments go to target_link_libraries.
function(tidepool_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  if(NOT sources)
    set(sources ${PROJECT_SOURCE_DIR}/core/base/overloaded.h)
  endif()
  add_library(tidepool_${name} STATIC ${sources})
  add_library(tidepool::${name} ALIAS tidepool_${name})
  set_target_properties(tidepool_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(tidepool_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(tidepool_${name} ${ARGN})
endfunction()

# Compiles the files under FOLDER into TARGET, as `std::span<const EmbeddedFile> FUNCTION()`.
function(tidepool_embed target function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DFUNCTION=${function} -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# Makes the program NAME_tests from the Qt Test classes in the current folder.
# The remaining arguments are the libraries under test.
function(tidepool_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
  target_link_libraries(${name}_tests PRIVATE tidepool::test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()
