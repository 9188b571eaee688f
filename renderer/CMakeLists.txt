tidepool_library(renderer .
  PUBLIC tidepool::runtime Qt6::Gui Qt6::OpenGLWidgets glm::glm
  PRIVATE OpenGL::OpenGL OpenGL::EGL PkgConfig::imgui PkgConfig::sdl2)
set_target_properties(tidepool_renderer PROPERTIES AUTOMOC ON)
tidepool_embed(tidepool_renderer shaderFiles ${PROJECT_SOURCE_DIR}/assets/shaders)
