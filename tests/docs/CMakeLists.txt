tidepool_tests(docs tidepool_lang)
target_compile_definitions(docs_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
