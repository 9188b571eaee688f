tidepool_tests(schedule tidepool::schedule)
