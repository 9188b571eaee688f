#include "core/base/replace_file.h"
#include "editor/project/saving/journal_file.h"
#include "editor/project/settings/c_permission.h"
#include "editor/project/settings/recent_games.h"
#include "editor/project/settings/settings_version.h"
#include "editor/theme/switching.h"
#include "editor/viewport/scene_view.h"
#include "editor/widgets/controls.h"
#include "tests/editor/open_editor.h"

#include <QDockWidget>
#include <QScopeGuard>
#include <QSettings>
#include <QUrl>

namespace tidepool {

/// The samples are as release 0.1 stores them. If a test here fails, an upgrade loses people their edits or
/// their settings: mend the reader, and do not make the samples anew.
class StoredFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto samples = EDITOR_TEST_GAMES "/../saving/";
    static constexpr auto gameOfSamples = "/home/ann/boats";

    /// As if the sample had been stored for that game.
    static void takeSettingsFor(const QString& game)
    {
        const QSettings sample(samples + QString("version_1.conf"), QSettings::IniFormat);
        QSettings settings;
        settings.clear();
        for (const QString& key : sample.allKeys()) {
            const QVariant value = sample.value(key);
            settings.setValue(
                QString(key).replace(QUrl::toPercentEncoding(gameOfSamples), QUrl::toPercentEncoding(game)),
                value == gameOfSamples ? game : value);
        }
    }

private slots:
    void aJournalOfVersion1IsFoundAndRestored()
    {
        QCOMPARE(JournalFile::folderFor(gameOfSamples).filename().string(), "e408b74d9021f862");
        const std::string journal =
            readFileBytes(samples + std::string("version_1.journal"), largestTextFile);
        QCOMPARE(encodeJournal(gameOfSamples, decodeJournal(journal)), journal);

        OpenEditor editor("scene Main { }");
        editor.launcher().showWelcome();
        editor.save("// Old.", "old.tide");
        QVERIFY(!replaceFile(JournalFile::folderFor(toPath(editor.folder())) / "a.journal", journal,
                             MissingFolders::AreMade));
        QVERIFY(editor.launcher().open(toPath(editor.folder())) && activate(editor.window()));
        QVERIFY(editor.textOf("recoveryMessage").endsWith("never saved."));
        click(editor.find<QWidget>("restoreRecovered"));
        press(editor.window(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.onDisk(), "scene Main { }\ncomponent Boat { }\n");
        QCOMPARE(editor.onDisk("new rules/né.tide"), "// Två\n");
        QVERIFY(!QFile::exists(editor.pathOfFile("old.tide")));
    }

    void settingsOfVersion1AreRead()
    {
        const auto forget = qScopeGuard([] { QSettings().clear(); });
        OpenEditor editor("scene Main { }");
        const QString game = QFileInfo(editor.folder()).canonicalFilePath();
        editor.launcher().showWelcome();
        takeSettingsFor(game);
        adoptSettings();
        QVERIFY(storedTheme() == Theme::Light);
        QCOMPARE(recentGames(), {game});
        QVERIFY(cPermissionOf(toPath(game)) == CPermission::Granted);

        QVERIFY(editor.launcher().open(toPath(game)) && activate(editor.window()));
        QVERIFY(editor.find<QDockWidget>("Palette")->isHidden());
        QVERIFY(editor.find<QDockWidget>("Table")->isVisible());
        QTRY_COMPARE(qRound(editor.find<SceneView>()->camera().inUse().size), 169);
    }
};

TIDEPOOL_TEST(StoredFilesTest)

} // namespace tidepool

#include "stored_files_test.moc"
