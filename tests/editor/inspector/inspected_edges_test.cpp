#include "editor/hierarchy/hierarchy_view.h"
#include "editor/palette/spawned_kinds.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/play/world_writer.h"
#include "tests/editor/inspector/inspected_game.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace tidepool {
namespace {

struct InspectedConvoy : InspectedGame {
    explicit InspectedConvoy(const QString& code = testGame("convoy")) : InspectedGame(code) {}

    QPushButton* target(const QString& edge) const
    {
        return control<QPushButton>(edge + ".target", "reference");
    }

    /// Without the ids that a running game adds.
    QStringList targets(const QString& relationship) const
    {
        QStringList names;
        while (shows(QString("%1.%2.target").arg(relationship).arg(names.size())))
            names << target(QString("%1.%2").arg(relationship).arg(names.size()))->text().section(' ', 0, 0);
        return names;
    }

    QListView* sourceList(const QString& relationship) const
    {
        return control<QListView>("incoming " + relationship);
    }

    QStringList sources(const QString& relationship) const
    {
        QStringList names;
        const QAbstractItemModel* model =
            shows("incoming " + relationship) ? sourceList(relationship)->model() : nullptr;
        for (int row = 0; model && row < model->rowCount(); ++row)
            names << model->index(row, 0).data().toString().section(' ', 0, 0);
        return names;
    }

    void clickButton(const QString& address, const QString& name) const
    {
        click(control<QToolButton>(address, name));
    }

    void dragFromHierarchy(const QString& name, const std::function<QWidget*()>& receiver) const
    {
        const auto* tree = find<HierarchyView>();
        const QPoint end = receiver()->mapTo(window(), receiver()->rect().center());
        const QPoint start =
            tree->viewport()->mapTo(window(), tree->visualRect(rowInHierarchy(name)).center());
        QTest::mousePress(window()->windowHandle(), Qt::LeftButton, {}, start);
        for (const QPoint point : {start + QPoint(20, 0), (start + end) / 2, end}) {
            settleLayouts();
            QTest::mouseMove(window()->windowHandle(), point);
        }
        QTest::mouseRelease(window()->windowHandle(), Qt::LeftButton, {}, end);
    }

    [[nodiscard]] bool playAndPause() const
    {
        if (!play())
            return false;
        workspace().game().togglePause();
        return QTest::qWaitFor([this] { return state() == PlayState::Paused; });
    }
};

/// The rows of the list that has dropped down, which it closes.
QStringList takeListedChoices()
{
    QWidget* chooser = QApplication::activePopupWidget();
    QStringList names;
    for (const QListWidgetItem* item : chooser->findChild<QListWidget*>()->findItems({}, Qt::MatchContains))
        names << item->text();
    chooser->close();
    return names;
}

} // namespace

class InspectedEdgesTest : public QObject {
    Q_OBJECT

private slots:
    void eachEdgeHasItsTargetAndPayload()
    {
        const InspectedConvoy game;
        game.select({"Ann"});
        QCOMPARE(game.targets("Likes"), QStringList({"Bob", "Cal"}));
        QCOMPARE(game.control("Likes.0.warmth")->text(), "3");
        QVERIFY(game.control<QToolButton>("Follows", "fold")->toolTip().contains("one target at most"));

        enter(game.control("Likes.1.warmth"), "7");
        QVERIFY(game.line("entity Ann").contains("Likes(Bob) { warmth = 3 }; Likes(Cal) { warmth = 7 };"));
        game.clickButton("Likes.0.warmth", "Revert");
        QVERIFY(game.line("entity Ann").contains("Likes(Bob); Likes(Cal) { warmth = 7 };"));
        QCOMPARE(game.steps(), 2);

        game.clickButton("Likes.1.target", "Select this entity");
        QCOMPARE(game.control({}, "name")->text(), "Cal");
        QVERIFY(!game.shows("Likes"));
    }

    void targetsAreAddedChangedAndRemoved()
    {
        const InspectedConvoy game;
        game.select({"Ann"});
        game.clickButton("Likes", "Add Target");
        QVERIFY(!takeListedChoices().contains("Bob"));
        game.clickButton("Likes", "Add Target");
        chooseFromList("port");
        QCOMPARE(game.targets("Likes"), QStringList({"Bob", "Cal", "Port"}));

        click(game.target("Likes.0"));
        chooseFromList("mast");
        QVERIFY(game.line("entity Ann").contains("Likes(Dee.Mast) { warmth = 3 }"));
        game.clickButton("Likes.1.target", "Remove this edge");
        game.target("Likes.0")->setFocus();
        press(game.window(), Qt::Key_Delete);
        QCOMPARE(game.targets("Likes"), QStringList("Port"));
        game.useMenu(game.control<QToolButton>("Follows", "fold"), "Remove Relationship");
        QVERIFY(!game.shows("Follows"));

        QCOMPARE(game.steps(), 5);
        while (game.steps() > 0)
            game.workspace().editing().undo();
        QCOMPARE(game.text(), testGame("convoy"));
    }

    void addComponentAsksForTheTarget()
    {
        const InspectedConvoy game;
        game.select({"Dee"});
        click(game.control<QPushButton>({}, "Add Component"));
        const QStringList offered = takeListedChoices();
        QCOMPARE(offered.count("Follows"), 1);
        QVERIFY(!offered.contains("ChildOf"));

        click(game.control<QPushButton>({}, "Add Component"));
        chooseFromList("follows");
        QCOMPARE(game.steps(), 0);
        chooseFromList("pick");
        game.clickInHierarchy("Ann");
        QVERIFY(game.line("entity Dee").contains("Follows(Ann);"));
        QCOMPARE(game.targets("Follows"), QStringList("Ann"));
    }

    void anEntityIsDroppedFromTheHierarchy()
    {
        const InspectedConvoy game;
        game.select({"Bob"});
        game.dragFromHierarchy("Port", [&] { return game.target("Follows.0"); });
        QVERIFY(game.line("entity Bob").contains("Follows(Port) { delay = 2 }"));
        game.dragFromHierarchy("Ann", [&] { return game.control<QToolButton>("Likes", "fold"); });
        QCOMPARE(game.targets("Likes"), QStringList({"Cal", "Ann"}));
        QCOMPARE(game.steps(), 2);
    }

    void severalEntitiesShowWhatTheyShare()
    {
        const InspectedConvoy game;
        game.select({"Ann", "Bob"});
        QCOMPARE(game.targets("Likes"), QStringList("Cal"));
        QVERIFY(game.control<QLabel>("Likes", "mixed"));
        QCOMPARE(game.targets("Follows"), QStringList("—"));

        enter(game.control("Follows.0.delay"), "*=2");
        click(game.target("Follows.0"));
        chooseFromList("port");
        QVERIFY(game.line("entity Ann").contains("Follows(Port) { delay = 1 }"));
        QVERIFY(game.line("entity Bob").contains("Follows(Port) { delay = 4 }"));
        QCOMPARE(game.steps(), 2);
    }

    void aMisspeltTargetIsMarkedAndCanBeMended()
    {
        const InspectedConvoy game(testGame("convoy").replace("DockedAt(Port)", "DockedAt(Prot)"));
        game.select({"Cal"});
        QCOMPARE(game.targets("DockedAt"), QStringList("Missing"));
        click(game.target("DockedAt.0"));
        chooseFromList("port");
        QCOMPARE(game.text(), testGame("convoy"));
    }

    void incomingEdgesLeadToTheirSources()
    {
        const InspectedConvoy game;
        game.select({"Cal"});
        QVERIFY(game.catchUp());
        QTRY_COMPARE(game.sources("Likes"), QStringList({"Ann", "Bob"}));
        QCOMPARE(game.sources("Follows"), QStringList("Bob"));
        game.clickButton("incoming Likes", "Select All");
        QCOMPARE(game.workspace().selection().items().size(), 2U);

        game.select({"Cal"});
        game.sourceList("Likes")->setFocus();
        press(game.window(), Qt::Key_Home);
        press(game.window(), Qt::Key_Delete);
        QCOMPARE(game.sources("Likes"), QStringList("Bob"));
        clickRow(game.sourceList("Likes"), game.sourceList("Likes")->model()->index(0, 0));
        QCOMPARE(game.control({}, "name")->text(), "Bob");
        game.select({"Ann"});
        QVERIFY(!game.shows("incoming edges"));
    }

    void edgesAreEditedWhileTheGamePlays()
    {
        const InspectedConvoy game;
        QVERIFY(game.playAndPause());
        game.select({"Ann"});
        QTRY_COMPARE(game.targets("Likes"), QStringList({"Bob", "Cal"}));
        QTRY_VERIFY(game.target("Likes.0")->text().contains(':'));
        enter(game.control("Likes.1.warmth"), "9");
        QTRY_COMPARE(game.workspace().playEditing().stepCount(), 1U);
        click(game.target("Likes.1"));
        chooseFromList("port");
        QTRY_COMPARE(game.targets("Likes"), QStringList({"Bob", "Port"}));
        QCOMPARE(game.control("Likes.1.warmth")->text(), "9");

        const std::vector bob{*game.workspace().scene().entityOf(authoring::EntityPath{"Main", {"Bob"}})};
        game.workspace().playEditing().perform("Delete", [bob](WorldWriter& writer) { writer.destroy(bob); });
        QTRY_VERIFY(game.workspace().selection().items().empty());
        game.select({"Ann"});
        QTRY_COMPARE(game.targets("Likes"), QStringList({"Missing", "Port"}));
        game.clickButton("Likes.0.target", "Remove this edge");
        QTRY_COMPARE(game.targets("Likes"), QStringList("Port"));
        game.clickButton("Likes", "Add Target");
        chooseFromList("dee");
        QTRY_COMPARE(game.targets("Likes"), QStringList({"Port", "Dee"}));
        game.workspace().playEditing().undo();
        QTRY_COMPARE(game.targets("Likes"), QStringList("Port"));
        QCOMPARE(game.text(), testGame("convoy"));

        game.select({"Dee.Mast"});
        QTRY_VERIFY(!game.shows("Ship"));
        QVERIFY(!game.shows("ChildOf"));
    }

    void rewindingShowsTheEdgesOfThatTick()
    {
        const InspectedConvoy game(testGame("convoy") + R"(
            system Part(Time time, with Follows) { if (time.tick == 3) this.Remove(Follows); })");
        QVERIFY(game.play());
        game.select({"Bob"});
        QTRY_VERIFY(game.status().tick > 5);
        QTRY_VERIFY(game.shows("Likes") && !game.shows("Follows") && game.sources("Follows").isEmpty());
        game.workspace().game().seek(1);
        QTRY_COMPARE(game.targets("Follows"), QStringList("Cal"));
        QTRY_COMPARE(game.sources("Follows"), QStringList("Ann"));
    }

    void crowdsAreCountedAndListedInPart()
    {
        const InspectedConvoy game(testGame("convoy") + R"(
            component Roost { }
            event(Spawned) Flock(with Roost)
            {
                for (mut var i = 0; i < 100000; i++)
                {
                    var gull = Spawn(Gull, DockedAt(this));
                    if (i < 30) this.Add(Watches(gull));
                }
            }
            [Sparse] relationship Watches { }
        )");
        game.select({"Port"});
        click(game.control<QPushButton>({}, "Add Component"));
        chooseFromList("roost");
        QTRY_VERIFY_WITH_TIMEOUT(game.sources("DockedAt").size() > 1, 60'000);
        QCOMPARE(game.control<QLabel>("incoming DockedAt", "count")->text(), "100,001 sources");
        const qsizetype listed = game.sources("DockedAt").size();
        QVERIFY(listed < 1000);
        game.sourceList("DockedAt")->setFocus();
        press(game.window(), Qt::Key_End);
        QTRY_VERIFY(game.sources("DockedAt").size() > listed);

        for (const SpawnedKind& kind :
             findSpawnedKinds(*game.workspace().project().lastGoodProgram(), game.workspace().reader()))
            QVERIFY(kind.text.find("DockedAt") == std::string::npos);

        QVERIFY(game.playAndPause());
        QTRY_COMPARE_WITH_TIMEOUT(game.targets("Watches").size(), 20, 60'000);
        game.clickButton("Watches", "Show More");
        QCOMPARE(game.targets("Watches").size(), 30);
    }

    void aRelationshipIsDeclaredByClicking()
    {
        const InspectedConvoy game;
        game.select({"Dee"});
        click(game.control<QPushButton>({}, "Add Component"));
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "TowedBy");
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Down);
        chooseFromList({});
        auto* dialog = game.find<QDialog>();
        QVERIFY(dialog && activate(dialog));
        click(dialog->findChild<QCheckBox*>("Cascade delete"), QPoint(8, 8));
        QVERIFY(dialog->findChild<QCheckBox*>("Exclusive")->isChecked());
        click(dialog->findChild<QCheckBox*>("Reverse index"), QPoint(8, 8));
        typeInto(dialog->findChild<QLineEdit*>("fieldName"), "target");
        click(dialog->findChild<QWidget*>("accept"));
        QVERIFY(dialog->findChild<QLabel*>("note")->text().startsWith("target: "));
        typeInto(dialog->findChild<QLineEdit*>("fieldName"), "rope");
        QTRY_VERIFY(dialog->findChild<QWidget*>("accept")->isEnabled());
        click(dialog->findChild<QWidget*>("accept"));
        QCOMPARE(game.text("TowedBy.tide"), "[Exclusive] relationship TowedBy\n{\n    float rope;\n}\n");

        QVERIFY(activate(game.window()));
        game.clickInHierarchy("Ann");
        QCOMPARE(game.targets("TowedBy"), QStringList("Ann"));
    }
};

TIDEPOOL_TEST(InspectedEdgesTest)

} // namespace tidepool

#include "inspected_edges_test.moc"
