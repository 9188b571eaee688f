tidepool_tests(renderer tidepool_renderer PkgConfig::sdl2 PRECOMPILE core/runtime/game.h)
