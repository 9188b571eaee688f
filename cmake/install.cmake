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
install(FILES packaging/copyright TYPE DOC COMPONENT library)

if(NOT TIDEPOOL_PROGRAM)
  return()
endif()

# All that must be built before installing.
add_custom_target(tidepool_installed)
add_dependencies(tidepool_installed tidepool tidepool_public_ecs tidepool_public_runtime)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share ${CMAKE_INSTALL_DATADIR})
set_target_properties(tidepool PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tidepool)
install(FILES packaging/tidepool.desktop DESTINATION ${share}/applications)
install(FILES packaging/tidepool.xml DESTINATION ${share}/mime/packages)
install(FILES assets/icon/tidepool.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES packaging/copyright TYPE DOC)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/manual)
# The manual leads to these for what it does not spell out.
install(DIRECTORY assets/examples assets/packages assets/prelude DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)
install(DIRECTORY assets/c/tide DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets/c)
install(SCRIPT packaging/install_generated.cmake CODE "
  set(program [[$<TARGET_FILE:tidepool>]])
  tidepool_install_generated(\"\${program}\" man [[${CMAKE_INSTALL_MANDIR}/man1/tidepool.1]])
  tidepool_install_generated(\"\${program}\" bash [[${share}/bash-completion/completions/tidepool]])
  tidepool_install_generated(\"\${program}\" zsh [[${share}/zsh/site-functions/_tidepool]])
  tidepool_install_generated(\"\${program}\" fish [[${share}/fish/vendor_completions.d/tidepool.fish]])")

if(PROJECT_IS_TOP_LEVEL)
  include(packaging/debian.cmake)
endif()
