#include "editor/profiler/history_chart.h"
#include "editor/profiler/profiler_panel.h"
#include "editor/profiler/timeline_view.h"
#include "editor/project/system_entities.h"
#include "editor/widgets/figure_table.h"
#include "tests/editor/open_editor.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QDockWidget>
#include <QFileDialog>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace tidepool {

class ProfilerTest : public QObject {
    Q_OBJECT

    static QModelIndex rowNamed(const FigureTable& table, const QString& name)
    {
        const QAbstractItemModel& model = *table.model();
        return model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    static QString figureOf(const FigureTable& table, const QString& name, int column)
    {
        return rowNamed(table, name).siblingAtColumn(column).data().toString();
    }

    static QStringList namesIn(const FigureTable& table)
    {
        QStringList names;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            names << table.model()->index(row, 0).data().toString();
        return names;
    }

    static EntityRef spawned(std::uint32_t slot) { return {code::WorldKind::Match, Entity::of(slot, 1)}; }

    static void setRipe(const OpenEditor& editor, std::uint32_t slot, bool isRipe)
    {
        RunningGame& game = editor.workspace().game();
        const ComponentId ripe = game.report().program->findComponent("Ripe").value();
        game.apply(game.report().program, isRipe ? LiveEdit(edit::AddComponent{spawned(slot), ripe})
                                                 : LiveEdit(edit::RemoveComponent{spawned(slot), ripe}));
    }

    /// Opens the profiler, and returns it once it shows a tick.
    static ProfilerPanel* profile(const OpenEditor& editor)
    {
        editor.find<QDockWidget>("Profiler")->toggleViewAction()->trigger();
        auto* panel = editor.find<ProfilerPanel>();
        const auto hasTicks = [&] { return editor.find<HistoryChart>()->samples().size() > 3; };
        return editor.play() && QTest::qWaitFor(hasTicks, 20'000) ? panel : nullptr;
    }

private slots:
    void aPickedTickHoldsStillWhileTheGameGoesOn()
    {
        const OpenEditor editor(testGame("orchard"));
        const auto* table = editor.find<FigureTable>("costs");
        const QAbstractItemModelTester tester(table->model());
        const ProfilerPanel* panel = profile(editor);
        QVERIFY(panel);
        QCOMPARE(figureOf(*table, "Grow", 3), "2");
        QTRY_VERIFY(panel->examined().frame && panel->examined().frame->rendering);
        QVERIFY(rowNamed(*table, "Show").isValid() && rowNamed(*table, "Rendering").isValid());

        auto* chart = editor.find<HistoryChart>();
        click(chart, chart->slotOf(1).center().toPoint());
        const int picked = panel->examined().tick->tick;
        QVERIFY(picked < chart->samples().back().number);
        const QString title = editor.textOf("examined");
        QVERIFY2(title.startsWith(QString("Tick %1: ").arg(picked)), qPrintable(title));
        const std::int64_t newest = chart->samples().back().number;
        QTRY_VERIFY(chart->samples().back().number > newest);
        QCOMPARE(editor.textOf("examined"), title);

        QTest::keyClick(chart, Qt::Key_Right);
        QVERIFY(panel->examined().tick->tick > picked);
        panel->findChild<QAction*>("Live")->trigger();
        QTRY_VERIFY(panel->examined().tick->tick > newest);
    }

    void theSlowestIsFoundAlsoAfterStop()
    {
        const OpenEditor editor(testGame("orchard"));
        const ProfilerPanel* panel = profile(editor);
        QVERIFY(panel);
        editor.workspace().game().stop();
        QTRY_COMPARE(editor.status().state, GameState::Previewing);
        for (const QString kind : {"Ticks", "Frames"}) {
            panel->findChild<QAction*>(kind)->trigger();
            panel->findChild<QAction*>("Slowest")->trigger();
            QCOMPARE(panel->examined().tick.has_value(), kind == "Ticks");
            QCOMPARE(
                panel->examined().sample()->serial,
                std::ranges::max(editor.find<HistoryChart>()->samples(), {}, &SampleSummary::time).serial);
        }
    }

    void aSelectedSystemGetsALaneAndLeadsToItsCode()
    {
        const OpenEditor editor(testGame("orchard"));
        QVERIFY(profile(editor));
        auto* table = editor.find<FigureTable>("costs");
        emit editor.find<TimelineView>()->systemPicked(SystemId{1});
        QCOMPARE(table->currentIndex(), rowNamed(*table, "Sing"));
        QCOMPARE(editor.find<TimelineView>()->lanes().at(1).name, "Sing");
        const QSignalSpy reveals(&editor.workspace(), &Workspace::revealed);
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(reveals.count(), 1);
    }

    void theTimelineZoomsPansAndPicks()
    {
        using namespace std::chrono_literals;
        const TimelineBar bar{TimelineBar::Kind::Running, {400ns, 600ns}, "Grow", SystemId{3}};
        TimelineView view;
        view.resize(600, 100);
        view.present({{"Thread 1", {bar, {.time = {600ns, 1000ns}}}}});
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        std::optional<SystemId> picked;
        connect(&view, &TimelineView::systemPicked, this,
                [&](std::optional<SystemId> system) { picked = system; });

        const QRectF whole = view.areaOf(0, bar);
        view.zoom(2, whole.left());
        QCOMPARE(view.areaOf(0, bar).left(), whole.left());
        QCOMPARE(view.areaOf(0, bar).width(), whole.width() * 2);
        drag(&view, whole.center().toPoint(), {-40, 0});
        QCOMPARE(view.areaOf(0, bar).left(), whole.left() - 40);
        QVERIFY(!picked);
        click(&view, view.areaOf(0, bar).center().toPoint());
        QVERIFY(picked == SystemId{3});
        QTest::keyClick(&view, Qt::Key_F);
        QCOMPARE(view.areaOf(0, bar), whole);
    }

    void aTraceIsExported()
    {
        const OpenEditor editor(testGame("orchard"));
        const ProfilerPanel* panel = profile(editor);
        QVERIFY(panel);
        const QTemporaryDir folder;
        panel->findChild<QAction*>("Export Trace…")->trigger();
        auto* dialog = panel->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("orchard"));
        static_cast<QDialog*>(dialog)->accept();

        QFile file(folder.filePath("orchard.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray events = QJsonDocument::fromJson(file.readAll())["traceEvents"].toArray();
        QVERIFY(std::any_of(events.begin(), events.end(),
                            [](const QJsonValue& event) { return event["name"] == "Sing"; }));
    }

    void archetypesAreListedSortedAndSearched()
    {
        const OpenEditor editor(testGame("orchard"));
        auto* table = editor.find<FigureTable>("archetypes");
        const QAbstractItemModelTester tester(table->model());
        auto* dock = editor.find<QDockWidget>("Archetypes");
        dock->toggleViewAction()->trigger();
        QTRY_COMPARE(namesIn(*table), (QStringList{"Main", "Tree (Ripe)", "Bird"}));
        QCOMPARE(figureOf(*table, "Tree (Ripe)", 1), "3");
        QVERIFY(editor.textOf("archetypeTotal").startsWith("5 entities in "));
        table->header()->setSortIndicator(1, Qt::AscendingOrder);
        QCOMPARE(namesIn(*table).first(), "Tree (Ripe)");
        dock->findChild<QLineEdit*>()->setText("bir");
        QCOMPARE(namesIn(*table), QStringList{"Bird"});
    }

    void aSystemListsItsEntitiesAsTheyChange()
    {
        const OpenEditor editor(testGame("orchard"));
        QVERIFY(editor.play());
        SystemEntities list(editor.workspace());
        const QAbstractItemModelTester tester(list.model());
        const auto listed = [&] {
            QStringList rows;
            for (int row = 0; row < list.model()->rowCount(); ++row)
                rows << list.model()->index(row, 0).data().toString().simplified();
            return rows;
        };
        list.setSystem("Grow");
        list.show();
        QVERIFY(QTest::qWaitForWindowExposed(&list));
        QCOMPARE(listed(), (QStringList{"Tree 1:1", "Tree 3:1"}));
        setRipe(editor, 2, false);
        QTRY_COMPARE(listed(), (QStringList{"Tree 1:1", "Tree 2:1", "Tree 3:1"}));
        setRipe(editor, 1, true);
        QTRY_COMPARE(listed(), (QStringList{"Tree 2:1", "Tree 3:1"}));

        clickRow(&list, list.model()->index(1, 0));
        QVERIFY(editor.workspace().selection().current() == Selectable(spawned(3)));
        list.setSystem("Nothing");
        QCOMPARE(listed(), QStringList());
    }

    void anEntityListsWhatRunsForItAndWhyTheRestDoesNot()
    {
        const OpenEditor editor(testGame("orchard"));
        auto* fold = editor.find<QToolButton>("systemsFold");
        QVERIFY(!fold->isVisible());
        QVERIFY(editor.play());
        editor.workspace().selection().select(spawned(2));
        QTRY_VERIFY(fold->isVisible());
        const auto lines = [&] {
            return QTextDocumentFragment::fromHtml(editor.textOf("systemsOfEntity"))
                .toPlainText()
                .split('\n')
                .join("; ");
        };
        QCOMPARE(lines(), "");
        fold->click();
        QCOMPARE(lines(),
                 "Run for it; Prune; Show (view); Do not run for it; Grow excludes Ripe; Sing needs Bird");
        setRipe(editor, 2, false);
        QTRY_COMPARE(lines(),
                     "Run for it; Grow; Show (view); Do not run for it; Sing needs Bird; Prune needs Ripe");
    }
};

TIDEPOOL_TEST(ProfilerTest)

} // namespace tidepool

#include "profiler_test.moc"
