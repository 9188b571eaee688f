tidepool_tests(ir tidepool_ir)
