tidepool_tests(runtime tidepool::runtime)
