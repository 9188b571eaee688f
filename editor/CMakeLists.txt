tidepool_library(editor .
  PUBLIC tidepool::renderer Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Svg PkgConfig::gvc)
set_target_properties(tidepool_editor PROPERTIES AUTOMOC ON)
