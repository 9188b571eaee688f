tidepool_tests(renderer tidepool::renderer)
