#include "editor/project/settings/settings_version.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>

namespace tidepool {

/// Its functions tell one story, of windows that follow each other.
class StoredLayoutTest : public QObject {
    Q_OBJECT

    QDockWidget* dock(const QString& name) const { return m_editor->find<QDockWidget>(name); }

    /// Closes the game, calls `meanwhile` and opens it again.
    template <class Meanwhile>
    void reopen(Meanwhile meanwhile)
    {
        m_editor->launcher().showWelcome();
        meanwhile();
        QVERIFY(m_editor->launcher().open(toPath(m_editor->folder())));
        QVERIFY(QTest::qWaitForWindowExposed(m_editor->window()));
        settleLayouts();
    }

    std::optional<OpenEditor> m_editor;

private slots:
    void initTestCase() { m_editor.emplace("scene Main { }"); }
    void cleanupTestCase() { m_editor.reset(); }

    void everyPanelFitsALaptop()
    {
        for (QDockWidget* each : m_editor->window()->findChildren<QDockWidget*>())
            each->show();
        settleLayouts();
        const QSize least = m_editor->window()->minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                 qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
        m_editor->find<QAction>("Reset Layout")->trigger();
    }

    void theNextWindowHasTheSameDocks()
    {
        const QRect floating(200, 150, 500, 300);
        dock("Console")->setFloating(true);
        dock("Console")->setGeometry(floating);
        dock("Palette")->close();
        m_editor->window()->resize(1400, 800);
        settleLayouts();
        m_editor->window()->resizeDocks({dock("Inspector")}, {450}, Qt::Horizontal);
        settleLayouts();
        m_editor->launcher().actions().quit->trigger();
        QVERIFY(m_editor->window()->isHidden());
        reopen([] {});
        QCOMPARE(m_editor->window()->size(), QSize(1400, 800));
        QVERIFY(dock("Console")->isFloating() && dock("Console")->isVisible());
        QTRY_COMPARE(dock("Console")->geometry(), floating);
        QVERIFY(dock("Palette")->isHidden());
        QCOMPARE(dock("Inspector")->width(), 450);
    }

    void aLayoutFromALargerScreenLeavesRoomForTheCentre()
    {
        const QRect screen = m_editor->window()->screen()->geometry();
        m_editor->window()->resize(screen.size() * 3 / 2);
        settleLayouts();
        m_editor->window()->resizeDocks({dock("Hierarchy"), dock("Inspector")}, {900, 900}, Qt::Horizontal);
        dock("Console")->move(screen.bottomRight() + QPoint(300, 200));
        settleLayouts();
        reopen([] {});
        QVERIFY(screen.contains(m_editor->window()->geometry()));
        QVERIFY(screen.contains(dock("Console")->geometry()));
        QVERIFY(m_editor->window()->centralWidget()->width() > m_editor->window()->width() / 2);
    }

    void aDamagedLayoutGivesWayToTheDefault()
    {
        reopen([] {
            QByteArray docks = QSettings().value("window/docks").toByteArray();
            docks[docks.size() - 20] = 0x7f;
            QSettings().setValue("window/docks", docks);
        });
        QVERIFY(!dock("Console")->isFloating() && dock("Palette")->isVisible());
    }

    void settingsOfAnotherVersionAreKeptButNotRead()
    {
        QSettings settings;
        adoptSettings();
        QCOMPARE(settings.value("version").toInt(), settingsVersion);
        QVERIFY(settings.contains("window/docks"));
        settings.setValue("version", 77);
        adoptSettings();
        QCOMPARE(settings.allKeys(), QStringList("version"));
        QVERIFY(
            QSettings(settings.fileName() + ".version-77", QSettings::IniFormat).contains("window/docks"));
    }

    void theWelcomePageHasRoomForEachSummary()
    {
        m_editor->launcher().showWelcome();
        m_editor->launcher().window()->resize(800, 600);
        settleLayouts();
        int wrapped = 0;
        for (const Example& example : bundledExamples()) {
            const auto* card = m_editor->launcher().window()->findChild<QWidget*>(toQString(example.name));
            QVERIFY(card->height() >= card->heightForWidth(card->width()));
            wrapped += card->height() > card->heightForWidth(10'000) ? 1 : 0;
        }
        QVERIFY(wrapped > 0);
    }
};

TIDEPOOL_TEST(StoredLayoutTest)

} // namespace tidepool

#include "stored_layout_test.moc"
