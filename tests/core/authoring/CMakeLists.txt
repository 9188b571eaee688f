tidepool_tests(authoring tidepool::authoring)
