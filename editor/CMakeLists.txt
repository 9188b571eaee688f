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
  arrow-bar-down arrow-bar-up arrow-clockwise arrow-counterclockwise arrow-down arrow-left arrow-repeat
  arrow-right arrow-right-circle arrow-up arrows-angle-expand arrows-fullscreen arrows-move aspect-ratio
  bezier2 book bounding-box box box-arrow-up-right boxes broadcast bullseye camera-video check-circle
  check-circle-fill check-lg chevron-bar-left chevron-bar-right chevron-down chevron-left chevron-right
  circle circle-fill circle-half clock-history code-slash collection command compass controller cursor
  diagram-3 display dot download exclamation-triangle-fill eye eye-slash eyedropper file-earmark
  file-earmark-code file-earmark-plus files flag folder folder-plus folder2-open fonts fullscreen gem
  graph-up grid grid-3x3 hourglass-split house image info-circle joystick keyboard lightbulb lightbulb-fill
  lightning-fill link-45deg list-nested list-ol list-ul lock-fill magnet palette pause-circle pause-fill
  pencil play-btn play-fill plus-lg puzzle search share skip-backward-fill skip-end-fill skip-forward-fill
  skip-start-fill sliders speedometer2 square stack stop-fill table terminal text-left three-dots trash3
  unlock volume-up x x-octagon-fill zoom-in zoom-out)
find_path(BOOTSTRAP_ICONS play-fill.svg REQUIRED
  PATHS /usr/share /usr/local/share PATH_SUFFIXES bootstrap-icons/svg bootstrap-icons/icons)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")

qt_add_resources(tidepool_editor icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})
qt_add_resources(tidepool_editor app_icon BASE ${assets} PREFIX / FILES ${assets}/icon/tidepool.svg)
file(GLOB example_pictures CONFIGURE_DEPENDS ${assets}/example_pictures/*.png)
qt_add_resources(tidepool_editor example_pictures BASE ${assets} PREFIX / FILES ${example_pictures})
qt_add_resources(tidepool_editor theme PREFIX / FILES theme/theme.qss)
