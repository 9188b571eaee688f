tidepool_tests(runtime tidepool_runtime PRECOMPILE tests/support/compiled_program.h core/runtime/game.h)
target_compile_definitions(runtime_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
