tidepool_tests(renderer tidepool::renderer PkgConfig::sdl2 PRECOMPILE core/runtime/game.h)
