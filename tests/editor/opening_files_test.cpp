#include "core/runtime/recording/recording_file.h"
#include "editor/code/source_view.h"
#include "editor/code/text/code_buffer.h"
#include "editor/project/enclosing_game.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QMessageBox>
#include <QScopeGuard>

namespace tidepool {

/// What a double click in a file manager does.
class OpeningFilesTest : public QObject {
    Q_OBJECT

    struct Desktop : OpenEditor {
        bool openFile(const QString& file) { return launcher().openGameOf(toPath(pathOfFile(file))); }
    };

    static void writeCove(const Desktop& desktop)
    {
        desktop.write("game.tide", "scene Main { }");
        desktop.write("rules/tides.tide", "component Tide { }");
        desktop.write("scenes/Cave.tprefab", "prefab Cave { }");
    }

private slots:
    void aFileBelongsToTheGameAroundIt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("game");
        const auto row = [](const char* file, const char* game) { QTest::newRow(file) << file << game; };
        row("cove/game.tide", "cove");
        row("cove/rules/deep/tides.tide", "cove");
        row("cove/scenes/Main.tprefab", "cove");
        row("cove/bugs/crash.tiderec", "cove");
        row("listed/code/game.tide", "listed");
        row("listed/ropes/knots.tide", "listed");
        row("sketches/one.tide", "sketches/one.tide");
        row("sketches/two.tide", "sketches/two.tide");
        row("sketches/whole/views.tide", "sketches/whole");
        row("sketches/Lost.tprefab", "");
        row("crash.tiderec", "");
        row("home/loose.tide", "home/loose.tide");
    }

    void aFileBelongsToTheGameAroundIt()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, game);
        const Desktop desktop;
        desktop.write("cove/game.tide", "");
        desktop.write("cove/rules/deep/tides.tide", "");
        desktop.write("cove/scenes/Main.tprefab", "prefab Main { }");
        desktop.write("cove/bugs/crash.tiderec", "");
        desktop.write("listed/tide.packages", "./ropes");
        desktop.write("listed/code/game.tide", "scene Main { }");
        desktop.write("listed/ropes/tide.packages", "package Ropes");
        desktop.write("listed/ropes/knots.tide", "");
        desktop.write("sketches/one.tide", "scene Main { }");
        desktop.write("sketches/two.tide", "namespace Two { scene Main { } }");
        desktop.write("sketches/Lost.tprefab", "prefab Lost { }");
        desktop.write("sketches/whole/game.tide", "settings { startScene = Bay; } scene Bay { }");
        desktop.write("sketches/whole/views.tide", "");
        desktop.write("crash.tiderec", "");
        desktop.write("home/loose.tide", "scene Main { }");

        const auto restore = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
        qputenv("HOME", (file.startsWith("home") ? desktop.pathOfFile("home") : desktop.folder()).toUtf8());
        const std::optional<std::filesystem::path> found =
            findEnclosingGame(toPath(desktop.pathOfFile(file)));
        QCOMPARE(found ? pathText(*found) : "", game.isEmpty() ? "" : desktop.pathOfFile(game));
    }

    void codeOpensInTheCodePanel()
    {
        Desktop desktop;
        writeCove(desktop);
        QVERIFY(desktop.openFile("rules/tides.tide"));
        QCOMPARE(pathText(desktop.workspace().project().path()), desktop.folder());
        QTRY_VERIFY(desktop.find<SourceView>()->isVisible());
        QCOMPARE(pathText(desktop.find<SourceView>()->buffer().path()),
                 desktop.pathOfFile("rules/tides.tide"));
    }

    void aSceneFileOpensInTheViewport()
    {
        Desktop desktop;
        writeCove(desktop);
        QVERIFY(desktop.openFile("scenes/Cave.tprefab"));
        QTRY_COMPARE(desktop.workspace().scene().name(), "Cave");
    }

    void aRecordingPlays()
    {
        Desktop desktop;
        writeCove(desktop);
        RunRecording recording;
        recording.matches.emplace_back().start.scene = "Main";
        desktop.write("bug.tiderec", QByteArray::fromStdString(encodeRecording(recording)));
        QVERIFY(desktop.openFile("bug.tiderec"));
        QTRY_COMPARE(desktop.state(), PlayState::Playing);
    }

    void aRecordingWithNoGameSaysWhatToDo()
    {
        Desktop desktop;
        desktop.write("bug.tiderec", "");
        QVERIFY(!desktop.openFile("bug.tiderec"));
        QVERIFY(desktop.launcher().window()->findChild<QMessageBox*>()->text().contains("Open Recording"));
    }
};

TIDEPOOL_TEST(OpeningFilesTest)

} // namespace tidepool

#include "opening_files_test.moc"
