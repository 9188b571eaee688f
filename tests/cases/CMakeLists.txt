tidepool_tests(cases tidepool::runtime)
