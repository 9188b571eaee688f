tidepool_program(tidepool . tidepool_editor CLI11::CLI11)
target_compile_definitions(tidepool PRIVATE TIDEPOOL_VERSION="${PROJECT_VERSION}")
