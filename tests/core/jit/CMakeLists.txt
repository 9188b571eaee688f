tidepool_tests(jit tidepool_jit)
