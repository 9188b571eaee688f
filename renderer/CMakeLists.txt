# Painting calls OpenGL directly, so it stays clear of Qt's OpenGL modules, whose headers hide those functions.
tidepool_library(painting painting PUBLIC tidepool_runtime Qt6::Gui PRIVATE OpenGL::OpenGL OpenGL::EGL)
tidepool_library(gui gui PUBLIC tidepool_runtime PRIVATE PkgConfig::imgui)
tidepool_library(renderer host PUBLIC tidepool_painting tidepool_gui Qt6::OpenGLWidgets PRIVATE PkgConfig::sdl2)

set_target_properties(tidepool_renderer PROPERTIES AUTOMOC ON)
tidepool_embed(tidepool_painting shaderFiles ${PROJECT_SOURCE_DIR}/assets/shaders)
