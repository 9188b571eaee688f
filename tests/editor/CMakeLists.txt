tidepool_tests(editor NEEDS_DISPLAY SHARDS 2 tidepool_editor
  PRECOMPILE tests/editor/open_editor.h <QLineEdit> <QSignalSpy> <QToolButton> <QTreeView>)
target_compile_definitions(editor_tests PRIVATE EDITOR_TEST_GAMES="${CMAKE_CURRENT_SOURCE_DIR}/games")
