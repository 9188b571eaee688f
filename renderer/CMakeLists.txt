tidepool_library(renderer .
  PUBLIC tidepool::runtime Qt6::Gui glm::glm
  PRIVATE OpenGL::OpenGL OpenGL::EGL PkgConfig::imgui)
