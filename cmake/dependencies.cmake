find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(TIDEPOOL_RUNTIME)
  enable_language(C) # LLVM's package probes with the C compiler.
  # It accepts only an exact version, so the minimum is checked here.
  find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-19)
  if(LLVM_VERSION_MAJOR LESS 19)
    message(FATAL_ERROR "Tidepool needs LLVM 19 or newer, and found ${LLVM_PACKAGE_VERSION}. Set LLVM_DIR.")
  endif()

  find_package(glm REQUIRED)
  pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
endif()

if(TIDEPOOL_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets OpenGLWidgets Svg Test)
  pkg_check_modules(gvc REQUIRED IMPORTED_TARGET libgvc)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
endif()
