tidepool_tests(cases tidepool_runtime)
target_compile_definitions(cases_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
