#include "tests/editor/open_editor.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QTabBar>

namespace tidepool {

/// Its functions tell one story, in one editor.
class DocksTest : public QObject {
    Q_OBJECT

    static QString game()
    {
        return "scene Main { }\nevent(Spawned) Greet(with Main) { Debug.Log(\"Ahoy\"); }\n";
    }

    QDockWidget* dock(const QString& name) const { return m_editor->find<QDockWidget>(name); }
    bool isInFront(const QString& name) const { return !dock(name)->visibleRegion().isEmpty(); }
    bool showsTitle(const QString& name) const
    {
        return dock(name)->titleBarWidget()->findChild<QLabel*>()->isVisible();
    }

    /// Null if no docks are stacked.
    QTabBar* bar() const
    {
        QList<QTabBar*> bars = m_editor->window()->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
        bars.removeIf([](const QTabBar* each) { return each->visibleRegion().isEmpty(); });
        return bars.value(0);
    }
    QString tabs() const
    {
        QStringList texts;
        for (int tab = 0; bar() && tab < bar()->count(); ++tab)
            texts << bar()->tabText(tab);
        return texts.join('|');
    }

    std::optional<OpenEditor> m_editor;

private slots:
    void initTestCase() { m_editor.emplace(game()); }
    void cleanupTestCase() { m_editor.reset(); }

    void theMenuBringsAPanelForwardBeforeItClosesIt()
    {
        QTRY_COMPARE(tabs(), "Schedule|Console");
        QVERIFY(isInFront("Schedule"));
        press(m_editor->window(), Qt::Key_F7);
        QTRY_VERIFY(isInFront("Profiler") && !isInFront("Schedule"));
        dock("Schedule")->toggleViewAction()->trigger();
        QTRY_VERIFY(isInFront("Schedule"));
        press(m_editor->window(), Qt::Key_F7);
        QTRY_VERIFY(isInFront("Profiler"));
        QCOMPARE(tabs(), "Schedule|Console|Profiler");
        press(m_editor->window(), Qt::Key_F7);
        QTRY_COMPARE(tabs(), "Schedule|Console");
    }

    void aTabStandsInForTheTitle()
    {
        QTRY_VERIFY(!showsTitle("Schedule") && !showsTitle("Console") && showsTitle("Inspector"));
        drag(bar(), bar()->tabRect(1).center(), {0, -200});
        QTRY_VERIFY(dock("Console")->isFloating());
        QTRY_VERIFY(showsTitle("Schedule") && showsTitle("Console"));

        m_editor->find<QAction>("Reset Layout")->trigger();
        QTRY_COMPARE(tabs(), "Schedule|Console");
        QTRY_VERIFY(isInFront("Schedule") && !showsTitle("Schedule") && !showsTitle("Console"));
        QVERIFY(activate(m_editor->window()));
    }

    void theConsoleIsNoticedFromBehind()
    {
        QVERIFY(m_editor->play());
        QTRY_COMPARE(tabs(), "Schedule|Console: 1 line");
        press(m_editor->window(), Qt::Key_F8);
        m_editor->save(game() + "component Torn { Nothing part; }");
        QTRY_COMPARE_WITH_TIMEOUT(tabs(), "Schedule|Console: 1 error, 1 line", 20000);
        QVERIFY(isInFront("Schedule"));
        press(m_editor->window(), Qt::Key_F5);
        QTRY_VERIFY(isInFront("Console"));
    }
};

TIDEPOOL_TEST(DocksTest)

} // namespace tidepool

#include "docks_test.moc"
