#include "tests/editor/hierarchy/tree_editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>

#include <numeric>

namespace tidepool {

class ArrangingTest : public QObject {
    Q_OBJECT

    static constexpr auto byParent = "Flagship Escort Tanker Harbour(Pilot) Trawler";
    static constexpr auto byFollows = "Flagship(Escort(Tanker)) Harbour Pilot Trawler";

    /// The convoy arranged by Follows, with a model that is checked at every change.
    struct Convoy : TreeEditor {
        explicit Convoy(const QString& code = testGame("escort")) : TreeEditor(code)
        {
            new QAbstractItemModelTester(
                tree()->model(), QAbstractItemModelTester::FailureReportingMode::QtTest, tree()->model());
            arrangeBy("Follows");
        }

        void arrangeBy(const QString& name) const
        {
            settleLayouts();
            click(find<QWidget>("Arrange By"));
            chooseFromMenu("Arrange by " + name);
            settleLayouts();
        }

        /// What is under the scene, with notes in square brackets.
        QString shape() const
        {
            return shapeUnder(state() == PlayState::Stopped
                                  ? model().sceneIndex()
                                  : model().index(0, 0, model().headingIndex(OutlineGroup::Match)));
        }

        QString shapeUnder(const QModelIndex& parent) const
        {
            QStringList rows;
            for (int position = 0; parent.isValid() && position < model().rowCount(parent); ++position) {
                const QModelIndex row = model().index(position, 0, parent);
                const RowLook look = model().lookAt(row);
                rows << look.name + (look.note.isEmpty() ? "" : '[' + look.note + ']');
                if (model().hasChildren(row))
                    rows.last() += tree()->isExpanded(row) ? '(' + shapeUnder(row) + ')' : "+";
            }
            return rows.join(' ');
        }

        QPoint pointOnRow(const QString& name) const
        {
            const QRect row = tree()->visualRect(rowInHierarchy(name));
            return {row.left() + 30, row.center().y()};
        }

        void dropOn(const QString& name, const QString& target) const
        {
            drag(tree()->viewport(), pointOnRow(name), pointOnRow(target) - pointOnRow(name));
        }

        void chooseUnder(const QString& name, const QString& submenu, const QString& entry) const
        {
            emit tree() -> customContextMenuRequested(pointOnRow(name));
            const QWidget* menu = QApplication::activePopupWidget();
            chooseFromMenu(submenu);
            QTRY_VERIFY(QApplication::activePopupWidget() != menu);
            chooseFromMenu(entry);
        }
    };

private slots:
    void cyclesAndDeepChainsAreCut()
    {
        std::vector<std::uint32_t> above{3, 2, 3, 1, 4, noRow, 5};
        cutIntoTrees(above);
        QCOMPARE(above, (std::vector<std::uint32_t>{3, noRow, 3, 1, noRow, noRow, 5}));

        std::vector<std::uint32_t> ring(1000 * mostArrangedDepth);
        std::iota(ring.begin(), ring.end(), 1);
        ring.back() = 0;
        cutIntoTrees(ring);
        QCOMPARE(std::ranges::count(ring, noRow), 1000);
    }

    void entitiesGoUnderTheirTargetsAndStaySelected()
    {
        const Convoy editor;
        QCOMPARE(editor.shape(), byFollows);
        QCOMPARE(editor.textOf("arrangedBy"), "Arranged by Follows");
        QCOMPARE(editor.model().lookAt(editor.rowOf("Harbour.Pilot")).figure, "in Harbour");
        editor.select("Tanker");
        editor.arrangeBy("Parent");
        QCOMPARE(editor.shape(), byParent);
        QCOMPARE(editor.marked(), "Tanker");
        QCOMPARE(editor.textOf("arrangedBy"), "");
    }

    void theChoiceIsRemembered()
    {
        Convoy editor;
        editor.window()->close();
        QVERIFY(editor.launcher().open(editor.folder().toStdString()));
        QTRY_COMPARE(editor.shape(), byFollows);
    }

    void aDropLinksAndADropOnTheSceneUnlinks()
    {
        const Convoy editor;
        editor.dropOn("Pilot", "Tanker");
        QCOMPARE(editor.shape(), "Flagship(Escort(Tanker(Pilot))) Harbour Trawler");
        QCOMPARE(editor.marked(), "Pilot");
        QVERIFY(editor.workspace().reader().find(editor.pathOf("Harbour.Pilot")));

        editor.select("Escort");
        editor.select("Tanker", Qt::ControlModifier);
        editor.dropOn("Escort", "Trawler");
        QCOMPARE(editor.shape(), "Flagship Harbour Trawler(Escort(Tanker(Pilot)))");
        editor.dropOn("Escort", "Main");
        QCOMPARE(editor.shape(), "Flagship Escort(Tanker(Pilot)) Harbour Trawler");

        QCOMPARE(editor.steps(), 3);
        for (int step = 0; step < 3; ++step)
            editor.undo();
        QCOMPARE(editor.shape(), byFollows);
        QCOMPARE(editor.text(), testGame("escort"));
    }

    void aCycleLosesNoEntity()
    {
        const Convoy editor;
        editor.dropOn("Flagship", "Tanker");
        const QString cycle = "Flagship[→ Tanker](Escort(Tanker)) Harbour Pilot Trawler";
        QCOMPARE(editor.shape(), cycle);
        QVERIFY(editor.play());
        QTRY_COMPARE(editor.shape(), cycle);
    }

    void searchFoldsAndRenamingKeepWorking()
    {
        const Convoy editor;
        editor.tree()->collapse(editor.rowOf("Escort"));
        editor.rename("Escort", "Frigate");
        QCOMPARE(editor.shape(), "Flagship(Frigate+) Harbour Pilot Trawler");
        QCOMPARE(editor.marked(), "Frigate");

        auto* field = editor.find<QWidget>("Hierarchy")->findChild<QLineEdit*>();
        typeInto(field, "tank");
        QCOMPARE(editor.shape(), "Flagship(Frigate(Tanker))");
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.shape(), "Flagship(Frigate+) Harbour Pilot Trawler");
    }

    void aRelationshipThatGoesLeavesTheParentsUntilItIsBack()
    {
        const Convoy editor;
        editor.save(testGame("escort").replace("Follows", "Trails"));
        QTRY_COMPARE(editor.shape(), byParent);
        editor.save(testGame("escort"));
        QTRY_COMPARE(editor.shape(), byFollows);

        QVERIFY(editor.catchUp());
        QVERIFY(editor.play());
        editor.save(testGame("escort").replace("Follows", "Trails"));
        QTRY_COMPARE(editor.shape(), byParent);
    }

    void theRunningGameIsArrangedLinkedAndRewound()
    {
        const Convoy editor;
        QVERIFY(editor.play());
        QTRY_COMPARE(editor.shape(), byFollows);
        editor.dropOn("Trawler", "Tanker");
        QTRY_COMPARE(editor.shape(), "Flagship(Escort(Tanker(Trawler))) Harbour Pilot");
        editor.dropOn("Tanker", "Main");
        QTRY_COMPARE(editor.shape(), "Flagship(Escort) Tanker(Trawler) Harbour Pilot");
        editor.clickInHierarchy("Flagship");
        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(editor.shape(), "Escort[its target is gone] Tanker(Trawler) Harbour Pilot");
        QCOMPARE(editor.text(), testGame("escort"));

        editor.workspace().game().seek(0);
        QTRY_COMPARE(editor.shape(), byFollows);
    }

    void theMenuLinksByPickingOrTheSelectedEntities()
    {
        const Convoy editor;
        editor.select("Trawler");
        editor.chooseUnder("Trawler", "Link to", "Follows");
        QVERIFY(editor.workspace().picking().isActive());
        editor.select("Tanker");
        QCOMPARE(editor.shape(), "Flagship(Escort(Tanker(Trawler))) Harbour Pilot");
        QCOMPARE(editor.marked(), "Trawler");

        editor.select("Harbour", Qt::ControlModifier);
        editor.select("Flagship", Qt::ControlModifier);
        editor.chooseUnder("Harbour", "Link the Others to Harbour", "Follows");
        QCOMPARE(editor.shape(), "Harbour(Flagship(Escort(Tanker)) Trawler) Pilot");
        QCOMPARE(editor.steps(), 2);
    }
};

TIDEPOOL_TEST(ArrangingTest)

} // namespace tidepool

#include "arranging_test.moc"
