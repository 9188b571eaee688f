tidepool_tests(jit tidepool_runtime)
