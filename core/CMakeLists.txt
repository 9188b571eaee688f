# The link graph is the architecture: each library sees only those above it.
# Users of the installed package need nothing that is marked BUILD_INTERFACE: it is all headers, or
# cmake/tidepool-config.cmake.in finds it for them.
tidepool_library(base base
  PUBLIC fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PRIVATE $<BUILD_INTERFACE:PkgConfig::xxhash>)
tidepool_library(ecs ecs PUBLIC tidepool_base)
tidepool_library(schedule schedule PUBLIC tidepool_ecs Threads::Threads)
tidepool_public_library(ecs library/systems tidepool_schedule)
tidepool_precompile(tidepool_ecs)

if(NOT TIDEPOOL_RUNTIME)
  return()
endif()

tidepool_library(lang lang PUBLIC tidepool_schedule
  PRIVATE $<BUILD_INTERFACE:PkgConfig::sleef> $<BUILD_INTERFACE:PkgConfig::stb>
  INTERFACE $<INSTALL_INTERFACE:tidepool::runtime_dependencies>)
tidepool_library(authoring authoring PUBLIC tidepool_lang)
tidepool_library(ir ir PUBLIC tidepool_lang)
tidepool_library(jit jit PUBLIC tidepool_ir PRIVATE $<BUILD_INTERFACE:LLVM> $<BUILD_INTERFACE:PkgConfig::sleef>)
tidepool_library(runtime runtime PUBLIC tidepool_jit $<BUILD_INTERFACE:glm::glm>
  PRIVATE $<BUILD_INTERFACE:PkgConfig::zstd> ${CMAKE_DL_LIBS})
tidepool_public_library(runtime library/runtime tidepool_runtime)
set_target_properties(tidepool_authoring PROPERTIES EXCLUDE_FROM_ALL ON)

tidepool_precompile(tidepool_lang core/lang/check/names/locals.h)
tidepool_precompile(tidepool_authoring core/authoring/literal_writer.h core/lang/syntax/parser.h)
tidepool_precompile(tidepool_ir core/ir/builder.h)
tidepool_precompile(tidepool_runtime core/runtime/world/running_world.h)

target_include_directories(tidepool_jit SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
tidepool_embed(tidepool_lang preludeFiles ${PROJECT_SOURCE_DIR}/assets/prelude)
tidepool_embed(tidepool_lang bundledPackageFiles ${PROJECT_SOURCE_DIR}/assets/packages)
tidepool_embed(tidepool_runtime cSupportFiles ${PROJECT_SOURCE_DIR}/assets/c)
