tidepool_tests(host tidepool::runtime)
