tidepool_tests(authoring tidepool::authoring tidepool::runtime)
