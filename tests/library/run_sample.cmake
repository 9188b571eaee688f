# Runs PROGRAM, which must succeed, and print what the file EXPECTED holds if there is one.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(EXISTS ${EXPECTED})
  file(READ ${EXPECTED} expected)
  if(NOT output STREQUAL expected)
    message(FATAL_ERROR "The manual says:\n${expected}\nThe sample prints:\n${output}")
  endif()
endif()
