pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)

tidepool_tests(app NEEDS_DISPLAY Qt6::Gui PkgConfig::xcb)
tidepool_launches_program(app_tests)
