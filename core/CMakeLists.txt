# The link graph is the architecture: each library sees only those above it.
tidepool_library(base base PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE PkgConfig::xxhash)
tidepool_library(ecs ecs PUBLIC tidepool::base)
tidepool_library(schedule schedule PUBLIC tidepool::ecs Threads::Threads)
tidepool_library(lang lang PUBLIC tidepool::schedule PRIVATE PkgConfig::sleef PkgConfig::stb)
tidepool_library(authoring authoring PUBLIC tidepool::lang)
tidepool_library(ir ir PUBLIC tidepool::lang)
tidepool_library(jit jit PUBLIC tidepool::ir PRIVATE LLVM PkgConfig::sleef)
tidepool_library(runtime runtime PUBLIC tidepool::jit glm::glm PRIVATE ${CMAKE_DL_LIBS})

foreach(layer ecs lang authoring ir runtime)
  tidepool_precompile(tidepool_${layer})
endforeach()

target_include_directories(tidepool_jit SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
tidepool_embed(tidepool_lang preludeFiles ${PROJECT_SOURCE_DIR}/assets/prelude)
tidepool_embed(tidepool_lang bundledPackageFiles ${PROJECT_SOURCE_DIR}/assets/packages)
tidepool_embed(tidepool_runtime cSupportFiles ${PROJECT_SOURCE_DIR}/assets/c)
