tidepool_tests(runtime tidepool::runtime)
target_compile_definitions(runtime_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
