tidepool_program(fuzz_programs . tidepool_runtime)
# Nearly all of its time goes to LLVM.
target_compile_options(fuzz_programs PRIVATE $<$<CONFIG:Release>:-O0>)

# Between them, these have vectorised systems, lanes, flagged changes, batched lookups and rare rows.
add_test(NAME generated_programs COMMAND fuzz_programs --seeds 20 22)
add_test(NAME generated_programs_can_fail COMMAND fuzz_programs ${CMAKE_CURRENT_SOURCE_DIR}/spellings_differ.tide)
set_tests_properties(generated_programs_can_fail PROPERTIES PASS_REGULAR_EXPRESSION "two runs differ")
