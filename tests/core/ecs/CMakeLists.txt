find_package(rapidcheck REQUIRED)
tidepool_tests(ecs tidepool_ecs rapidcheck Threads::Threads)
