#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/table/table_model.h"
#include "editor/table/table_view.h"
#include "tests/editor/open_editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

namespace tidepool {

/// Its functions tell one story, in one editor.
class LiveInspectionTest : public QObject {
    Q_OBJECT

    QLineEdit* fieldOf(const QString& dock) const
    {
        return m_editor->find<QDockWidget>(dock)->findChild<QLineEdit*>();
    }
    HierarchyView* tree() const { return m_editor->find<HierarchyView>(); }
    TableView* table() const { return m_editor->find<TableView>(); }
    TableModel& model() const { return *static_cast<TableModel*>(table()->model()); }
    QString listed() const { return m_editor->hierarchyRows(0).join("; "); }

    QString column(int index) const
    {
        QStringList cells;
        for (int row = 0; row < model().rowCount(); ++row)
            cells << model().index(row, index).data().toString();
        return cells.join(' ');
    }

    void clickHeading(int index) const
    {
        QHeaderView* headings = table()->horizontalHeader();
        click(headings->viewport(), QPoint(headings->sectionViewportPosition(index) + 20, 10));
    }

    void step() const
    {
        const int next = m_editor->status().tick + 1;
        m_editor->workspace().game().step();
        QTRY_COMPARE(m_editor->status().tick, next);
    }

    std::unique_ptr<OpenEditor> m_editor;

private slots:
    void initTestCase() { m_editor = std::make_unique<OpenEditor>(testGame("shallows")); }
    void cleanupTestCase() { m_editor.reset(); }

    void aQueryReadsThePreview()
    {
        typeInto(fieldOf("Hierarchy"), "Health.value < 20");
        QTRY_COMPARE(listed(), "Main; Rocks; Limpet: Health");
    }

    void aMistakeIsNamedAndKeepsTheResults()
    {
        typeText(m_editor->window(), "(");
        const auto* mistake = m_editor->find<QDockWidget>("Hierarchy")->findChild<QLabel*>("queryMistake");
        QVERIFY(mistake->isVisible());
        QCOMPARE(mistake->text(), "Column 19: Expected a name or a field after '('.");
        QCOMPARE(listed(), "Main; Rocks; Limpet: Health");
        press(m_editor->window(), Qt::Key_Backspace);
        QVERIFY(!mistake->isVisible());
    }

    void matchesComeAsValuesChangeAndLeaveFoldsAndFocusAlone()
    {
        step();
        QTRY_COMPARE(listed(), "Main; Rocks; Limpet: Health");
        tree()->collapse(m_editor->rowInHierarchy("Rocks"));
        click(fieldOf("Hierarchy"));
        step();
        step();
        QTRY_COMPARE(listed(), "Main; Rocks; Crab: Health, Poisoned; Crab: Health, Poisoned");
        QCOMPARE(QApplication::focusWidget(), fieldOf("Hierarchy"));

        typeInto(fieldOf("Hierarchy"), "Score.value == 3");
        QTRY_COMPARE(m_editor->hierarchyRows(2), QStringList("Score"));
        QCOMPARE(listed(), "");
        press(m_editor->window(), Qt::Key_Escape);
    }

    void rowsInViewStayWhileOthersGo()
    {
        const auto& rows = *static_cast<HierarchyModel*>(tree()->model());
        settleLayouts();
        tree()->verticalScrollBar()->setValue(15);
        const Selectable top = rows.itemAt(tree()->indexAt({1, 1}));
        const qsizetype before = m_editor->hierarchyRows(0).size();
        step();
        QTRY_COMPARE(m_editor->hierarchyRows(0).size(), before - 1);
        QVERIFY(rows.itemAt(tree()->indexAt({1, 1})) == top);
        QCOMPARE(tree()->verticalScrollBar()->value(), 14);
    }

    void theTableSortsSelectsAndCopies()
    {
        const QAbstractItemModelTester tester(&model());
        m_editor->find<QDockWidget>("Table")->toggleViewAction()->trigger();
        settleLayouts();
        typeInto(fieldOf("Table"), "Health.value < 24");
        QTRY_COMPARE(column(1), "5 22 23 12 13");
        clickHeading(1);
        QTRY_COMPARE(column(1), "5 12 13 22 23");
        QCOMPARE(column(0), "Limpet Crab Crab Crab Crab");

        clickRow(table(), model().index(0, 1));
        QVERIFY(m_editor->workspace().selection().current() ==
                Selectable(authoring::EntityPath{"Main", {"Rocks", "Limpet"}}));
        press(m_editor->window(), Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(tree()->selectionModel()->selectedRows().size(), 2);
        press(m_editor->window(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(),
                 "Id\tName\tHealth.value\tCrab.name\tCrab.home.x\tCrab.home.y\tCrab.number\tPoisoned\n"
                 "2:1\tLimpet\t5\t\t\t\t\t\n"
                 "14:1\tCrab\t12\t\"crab\n10\"\t0\t0\t10\ttrue\n");
    }

    void onlyChangedValuesFlash()
    {
        const auto flashOf = [&](const QString& field) {
            return m_editor->find<QWidget>(field)->findChild<Flash*>();
        };
        clickRow(table(), model().index(1, 1));
        QTRY_VERIFY(m_editor->find<QWidget>("Crab.number") &&
                    m_editor->find<QWidget>("Crab.number")->isVisible());
        QVERIFY(!flashOf("Health.value"));

        QList<int> flashing;
        QObject listener;
        connect(&model(), &TableModel::dataChanged, &listener, [&] {
            for (int row = 0; row < model().rowCount(); ++row) {
                if (model().flashAt(model().index(row, 1)).alpha() > 0 && !flashing.contains(row))
                    flashing << row;
            }
        });
        step();
        QTRY_COMPARE(column(1), "5 6 7 23");
        QCOMPARE(flashing, (QList<int>{1, 2}));
        QVERIFY(table()->isSelected(1) && !table()->isSelected(2));
        QTRY_VERIFY(flashOf("Health.value"));
        QVERIFY(!flashOf("Crab.number"));
    }

    void aQueryOutlastsAReloadThatRenumbersComponents()
    {
        typeInto(fieldOf("Hierarchy"), "with Poisoned");
        m_editor->save("component Shell { int bands; }\n" + testGame("shallows"));
        RunningGame& game = m_editor->workspace().game();
        QTRY_VERIFY(m_editor->workspace().project().lastGoodProgram()->findComponent("Shell"));
        game.reload();
        QTRY_VERIFY(game.report().program->findComponent("Shell"));
        step();
        QTRY_COMPARE(column(1), "0 1 5");
        QTRY_COMPARE(listed(), "Crab: Health, Poisoned; Crab: Health, Poisoned");
        QVERIFY(table()->isSelected(0));
        QCOMPARE(QApplication::focusWidget(), fieldOf("Hierarchy"));
    }

    void thePlaceInTheListIsFoundAgainAfterARewind()
    {
        press(m_editor->window(), Qt::Key_Escape);
        settleLayouts();
        tree()->verticalScrollBar()->setValue(15);
        const int tick = m_editor->status().tick;
        m_editor->workspace().game().seek(0);
        QTRY_COMPARE(column(1), "5");
        QVERIFY(tree()->verticalScrollBar()->value() < 15);
        m_editor->workspace().game().seek(tick);
        QTRY_COMPARE(column(1), "0 1 5");
        QCOMPARE(tree()->verticalScrollBar()->value(), 15);
    }
};

TIDEPOOL_TEST(LiveInspectionTest)

} // namespace tidepool

#include "live_inspection_test.moc"
