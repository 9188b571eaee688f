tidepool_tests(docs tidepool_lang)
target_sources(docs_tests PRIVATE ../app/terminal_session.cpp)
target_compile_definitions(docs_tests PRIVATE TIDEPOOL_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
tidepool_launches_program(docs_tests)
