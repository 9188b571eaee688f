#include "core/base/replace_file.h"
#include "core/runtime/recording/recording_file.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/play/world_writer.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace tidepool {
namespace {

constexpr auto tally = "scene Main { } singleton Tally { int luck; }\n"
                       "system Roll(mut Tally tally) { tally.luck ^= Random.NextInt(); }\n";

void chooseRecording(OpenEditor& editor, const QString& entry, const QString& path)
{
    editor.find<QAction>(entry)->trigger();
    QTRY_VERIFY(editor.find<QFileDialog>());
    editor.find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(editor.find<QFileDialog>())->accept();
    QTRY_VERIFY(!editor.find<QFileDialog>());
}

} // namespace

class RecordingControlsTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedMatchOpensAgainOnItsTimeline()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bug.tiderec");
        OpenEditor editor(tally);
        RunningGame& game = editor.workspace().game();
        const auto luck = [&] {
            const SingletonId id = game.report().program->findSingleton("Tally").value();
            return std::ranges::find(game.report().singletons, id, &InspectedSingleton::singleton)
                ->value.view()
                .as<int>();
        };
        QVERIFY(!editor.find<QAction>("Save Recording")->isEnabled());
        QVERIFY(editor.play());
        QTRY_VERIFY(editor.status().tick >= 5);
        game.seek(3);
        QTRY_VERIFY(editor.status().tick == 3 && editor.status().state == GameState::Paused);
        const int recordedLuck = luck();

        chooseRecording(editor, "Save Recording", folder.filePath("bug"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
        RunRecording saved = readRecording(toPath(path));
        QCOMPARE(saved.tickCount(), game.report().history.last);
        QVERIFY(saved.matches.front().ticks.back().digest);
        game.stop();

        const QString afterStop = folder.filePath("late.tiderec");
        QTRY_VERIFY(editor.find<QAction>("Save Recording")->isEnabled());
        chooseRecording(editor, "Save Recording", afterStop);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(afterStop), 60'000);
        QCOMPARE(encodeRecording(readRecording(toPath(afterStop))), encodeRecording(saved));

        editor.write("cut.tiderec", QByteArray::fromStdString(encodeRecording(saved)).chopped(1));
        chooseRecording(editor, "Open Recording", editor.pathOfFile("cut.tiderec"));
        QTRY_VERIFY(editor.textOf("recordingFailureMessage").contains("cut.tiderec' is truncated"));
        QCOMPARE(editor.state(), PlayState::Stopped);

        QVERIFY(activate(editor.window()) && editor.play());
        editor.workspace().playEditing().perform("Set Tally.luck", [](WorldWriter& writer) {
            const Type& type = *writer.program()[writer.program().findSingleton("Tally").value()].type;
            writer.set(code::WorldKind::Match, {{}, DeclarationName::of(writer.program(), type), {"luck"}},
                       Value::of(*type.fields.front().type, 7).view());
        });
        QTRY_COMPARE(editor.workspace().playEditing().stepCount(), 1);
        game.stop();
        QTRY_VERIFY(editor.find<QWidget>("keepList")->isVisible());

        saved.matches.push_back(saved.matches.front());
        QVERIFY(!replaceFile(toPath(path), encodeRecording(saved)));
        chooseRecording(editor, "Open Recording", path);
        QTRY_COMPARE(editor.textOf("recordingMatchesHeadline"), "Match 1 of 2");
        QCOMPARE(editor.textOf("recordingFailureMessage"), "");
        settleLayouts();
        click(editor.find<QPushButton>("nextMatch"));
        QCOMPARE(editor.textOf("recordingMatchesHeadline"), "Match 2 of 2");
        game.seek(3);
        QTRY_VERIFY(editor.status().tick == 3 && editor.status().state == GameState::Paused);
        QCOMPARE(luck(), recordedLuck);
        QVERIFY(game.report().history.last >= saved.matches.front().length());
        QVERIFY(!game.report().history.firstDifference);
        click(editor.find<QPushButton>("keepChanges"));
        QVERIFY(editor.workspace().documents().isModified());
    }
};

TIDEPOOL_TEST(RecordingControlsTest)

} // namespace tidepool

#include "recording_controls_test.moc"
