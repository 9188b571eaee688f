find_package(rapidcheck REQUIRED)
tidepool_tests(ecs tidepool::ecs rapidcheck Threads::Threads)
