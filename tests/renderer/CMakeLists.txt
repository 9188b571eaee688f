tidepool_tests(renderer tidepool::renderer PkgConfig::sdl2)
