include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tidepool)

# Installs tidepool::NAME, and the libraries in the remaining arguments, which it is made of.
function(tidepool_install_library name)
  foreach(part IN LISTS ARGN)
    set_target_properties(tidepool_${part} PROPERTIES EXPORT_NAME private_${part})
  endforeach()
  list(TRANSFORM ARGN PREPEND tidepool_ OUTPUT_VARIABLE parts)
  install(TARGETS tidepool_public_${name} ${parts} EXPORT tidepool-${name}
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/tidepool COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT tidepool-${name} FILE ${name}-targets.cmake NAMESPACE tidepool:: DESTINATION ${package_folder}
    COMPONENT library)
endfunction()

tidepool_install_library(ecs base ecs schedule)
if(TIDEPOOL_RUNTIME)
  tidepool_install_library(runtime lang ir jit runtime)
endif()
install(DIRECTORY include/tidepool TYPE INCLUDE COMPONENT library)

math(EXPR next_fmt_major "${fmt_VERSION_MAJOR} + 1")
configure_file(cmake/tidepool-config.cmake.in package/tidepool-config.cmake @ONLY)
write_basic_package_version_file(package/tidepool-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder} COMPONENT library)

if(TIDEPOOL_PROGRAM)
  set_target_properties(tidepool PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS tidepool COMPONENT program)
endif()
install(FILES LICENSE TYPE DOC COMPONENT library)
