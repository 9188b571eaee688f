tidepool_tests(jit tidepool::jit)
