tidepool_library(editor .
  PUBLIC tidepool_authoring tidepool_renderer Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Svg PkgConfig::gvc)
tidepool_precompile(tidepool_editor editor/project/workspace.h
  <QAction> <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QToolButton> <QTreeView>)
set_target_properties(tidepool_editor PROPERTIES AUTOMOC ON)
target_compile_definitions(tidepool_editor PRIVATE TIDEPOOL_VERSION="${PROJECT_VERSION}")

set(assets ${PROJECT_SOURCE_DIR}/assets)
tidepool_embed(tidepool_editor templateFiles ${assets}/templates)
tidepool_embed(tidepool_editor exampleFiles ${assets}/examples)

set(icons
  arrow-bar-down arrow-bar-up clock-history joystick list-ol skip-backward-fill skip-forward-fill skip-start-fill
  arrow-repeat arrows-angle-expand arrows-move bounding-box bullseye camera-video compass grid-3x3 lightbulb magnet
  bezier2 broadcast download hourglass-split lightning-fill speedometer2 table
  arrow-down arrow-left arrow-right arrow-up circle-fill file-earmark-plus files lightbulb-fill
  chevron-bar-left chevron-bar-right clock-history graph-up pause-circle
  box-arrow-in-right check-circle-fill link-45deg share
  boxes info-circle eye eye-slash lock-fill unlock
  arrows-fullscreen book file-earmark folder folder-plus grid house list-ul stack
  command keyboard circle-half
  circle flag fonts image palette pencil play-btn square
  arrow-counterclockwise eyedropper puzzle three-dots volume-up
  arrow-clockwise arrow-right-circle aspect-ratio box box-arrow-up-right check-circle check-lg
  chevron-down chevron-left chevron-right code-slash collection controller cursor diagram-3 display dot
  exclamation-triangle-fill file-earmark-code folder2-open fullscreen gem list-nested pause-fill play-fill
  plus-lg search skip-end-fill sliders stop-fill terminal text-left trash3 x x-octagon-fill zoom-in zoom-out)
find_path(BOOTSTRAP_ICONS play-fill.svg REQUIRED
  PATHS /usr/share /usr/local/share PATH_SUFFIXES bootstrap-icons/svg bootstrap-icons/icons)
list(REMOVE_DUPLICATES icons)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")

qt_add_resources(tidepool_editor icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})
qt_add_resources(tidepool_editor app_icon BASE ${assets} PREFIX / FILES ${assets}/icon/tidepool.svg)
file(GLOB example_pictures CONFIGURE_DEPENDS ${assets}/example_pictures/*.png)
qt_add_resources(tidepool_editor example_pictures BASE ${assets} PREFIX / FILES ${example_pictures})
qt_add_resources(tidepool_editor theme PREFIX / FILES theme/theme.qss)
