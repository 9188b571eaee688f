tidepool_tests(bench tidepool::bench_workloads)
