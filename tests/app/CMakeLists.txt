tidepool_tests(app NEEDS_DISPLAY Qt6::Gui)
tidepool_launches_program(app_tests)
