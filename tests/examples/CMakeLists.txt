tidepool_tests(examples tidepool_renderer)
target_compile_definitions(examples_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
