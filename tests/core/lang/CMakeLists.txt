tidepool_tests(lang tidepool::lang PkgConfig::xxhash glm::glm PRECOMPILE core/lang/compile.h)
