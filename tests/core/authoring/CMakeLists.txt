tidepool_tests(authoring tidepool::authoring tidepool::runtime)
target_compile_definitions(authoring_tests PRIVATE EXAMPLE_GAMES="${PROJECT_SOURCE_DIR}/assets/examples")
