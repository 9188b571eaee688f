find_package(rapidcheck REQUIRED)
tidepool_tests(ecs tidepool_ecs rapidcheck Threads::Threads)
set_source_files_properties(typed/elsewhere.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
