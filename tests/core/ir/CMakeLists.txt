tidepool_tests(ir tidepool::ir)
