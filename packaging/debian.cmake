# `cpack` makes the Debian packages tidepool and libtidepool-dev of the components program and library.
set(CPACK_PACKAGE_CONTACT "The Tidepool authors" CACHE STRING "The maintainer that the Debian packages name")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and runtime for entity-component-system games")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tidepool)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "\
Build scenes by clicking, watch and change any value while the game runs,
rewind to the tick where it went wrong, and see why each system waits for
another. Games are written in the Tide language, which Tidepool compiles to
vectorised machine code.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# What is loaded only at run time, which dpkg-shlibdeps cannot see. The plugins for X11, SVG and Graphviz's layout
# come with libraries that it does see, as tests/package/debian.sh checks.
string(JOIN ", " CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
  qt6-qpa-plugins "libegl-mesa0 | libegl-vendor" "libglx-mesa0 | libglx-vendor" libgl1-mesa-dri
  fonts-inter fonts-dejavu-core)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS
  "gcc | c-compiler, libc6-dev | libc-dev, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "fonts-noto-cjk, g++ | c++-compiler, qt6-wayland")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtidepool-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SOURCE tidepool)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "\
The static C++ libraries of Tidepool, with their headers and CMake package:
tidepool::ecs for entities, components and systems, and tidepool::runtime
for running Tide games inside another program.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libfmt-dev (>= ${fmt_VERSION_MAJOR}), libfmt-dev (<< ${next_fmt_major})")
# For tidepool::runtime alone.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS "libllvm${LLVM_VERSION_MAJOR}, libsleef-dev, libstb-dev, libzstd-dev")

include(CPack)
