tidepool_tests(authoring tidepool_authoring tidepool_runtime)
target_compile_definitions(authoring_tests PRIVATE EXAMPLE_GAMES="${PROJECT_SOURCE_DIR}/assets/examples")
