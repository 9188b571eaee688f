tidepool_tests(lang tidepool_lang PkgConfig::xxhash glm::glm PRECOMPILE core/lang/compile.h)
