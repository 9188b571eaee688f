tidepool_tests(systems tidepool::ecs)
