#include "core/authoring/refusal.h"
#include "core/authoring/scenes/tree_edits.h"
#include "core/authoring/scenes/value_edits.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "tests/editor/open_editor.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <random>

namespace tidepool {
namespace {

/// A model that follows a draft, with no editor around them.
class FollowedDraft {
public:
    explicit FollowedDraft(const QString& code)
    {
        Sources sources;
        sources.add("game.tide", testGame("harbour").toStdString());
        m_draft.load("game.tide", code.toStdString());
        m_reader.emplace(m_draft, Vocabulary::read(std::move(sources)));
        follow();
    }

    HierarchyModel model;

    authoring::Node root(const std::string& prefab = "Main") const { return *m_reader->find({prefab}); }
    void follow() { model.scene().follow(*m_reader, authoring::EntityPath{"Main"}); }

    void edit(const Edit& edit)
    {
        try {
            authoring::Transaction transaction(m_draft);
            authoring::SceneWriter writer(*m_reader, transaction);
            edit(writer);
            writer.flush();
            m_history.push_back(transaction.commit());
        } catch (const authoring::Refusal&) {
            m_history.emplace_back();
        }
        follow();
    }

    void undo()
    {
        if (m_history.empty())
            return;
        m_draft.apply(inverseOf(m_history.back()));
        m_history.pop_back();
        follow();
    }

private:
    authoring::Draft m_draft;
    std::optional<authoring::SceneReader> m_reader;
    std::vector<authoring::Change> m_history;
};

std::vector<authoring::EntityPath> pathsUnder(const authoring::Node& node)
{
    std::vector paths{node.path()};
    for (const authoring::Node& child : node.children())
        std::ranges::copy(pathsUnder(child), std::back_inserter(paths));
    return paths;
}

std::vector<authoring::EntityPath> pathsUnder(const HierarchyModel& model, const QModelIndex& index)
{
    std::vector paths{*model.pathAt(index)};
    for (int row = 0; row < model.rowCount(index); ++row)
        std::ranges::copy(pathsUnder(model, model.index(row, 0, index)), std::back_inserter(paths));
    return paths;
}

void editAtRandom(FollowedDraft& draft, std::mt19937& random)
{
    const std::vector<authoring::EntityPath> all =
        pathsUnder(draft.root(random() % 5 == 0 ? "Skiff" : "Main"));
    const auto any = [&] { return all[random() % all.size()]; };
    const std::string name(1, static_cast<char>('A' + random() % 6));
    std::vector some{any()};
    while (random() % 3 == 0)
        some.push_back(any());
    const authoring::EntityPath beside = any();
    const authoring::Slot slot = beside.isRoot() || random() % 2 == 0
                                     ? authoring::Slot{beside}
                                     : authoring::Slot{beside.parent(), beside.name()};
    const std::vector<authoring::Blueprint> fresh(1, {name, random() % 4 == 0 ? "Skiff" : ""});

    switch (all.size() > 40 ? 0 : random() % 8) {
    case 0: return draft.edit([&](authoring::SceneWriter& writer) { deleteEntities(writer, some); });
    case 1: return draft.edit([&](authoring::SceneWriter& writer) { createEntities(writer, slot, fresh); });
    case 2: return draft.edit([&](authoring::SceneWriter& writer) { duplicateEntities(writer, some); });
    case 3:
        return draft.edit([&](authoring::SceneWriter& writer) { renameEntity(writer, some.front(), name); });
    case 4:
    case 5: return draft.edit([&](authoring::SceneWriter& writer) { moveEntities(writer, some, slot); });
    default: return draft.undo();
    }
}

QString crowdOf(int count)
{
    QString code = "prefab Main\n{\n";
    for (int number = 0; number < count; ++number)
        code += QString("    entity E%1 { Lamp; entity Bulb { } }\n").arg(number);
    return code + "}\n";
}

} // namespace

class SceneRowsTest : public QObject {
    Q_OBJECT

private slots:
    void theRowsFollowRandomEditsAndUndos_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<QString>("search");
        QTest::newRow("one") << 1U << "";
        QTest::newRow("another") << 2U << "";
        QTest::newRow("while searching") << 3U << "a";
    }

    void theRowsFollowRandomEditsAndUndos()
    {
        QFETCH(const unsigned, seed);
        QFETCH(const QString, search);
        FollowedDraft draft(testGame("harbour"));
        HierarchyModel& model = draft.model;
        model.scene().setSearch(SceneSearch(search));
        draft.follow();
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        const QSignalSpy moves(&model, &QAbstractItemModel::rowsMoved);

        std::mt19937 random(seed);
        for (int round = 0; round < 200; ++round) {
            editAtRandom(draft, random);
            const std::vector<authoring::EntityPath> shown = pathsUnder(model, model.sceneIndex());
            if (search.isEmpty()) {
                QVERIFY2(shown == pathsUnder(draft.root()), qPrintable(QString::number(round)));
                continue;
            }
            HierarchyModel fresh;
            fresh.scene().setSearch(SceneSearch(search));
            fresh.scene().follow(*model.scene().reader(), draft.root().path());
            QVERIFY2(shown == pathsUnder(fresh, fresh.sceneIndex()), qPrintable(QString::number(round)));
        }
        QCOMPARE(resets.count(), 0);
        QVERIFY(moves.count() > 0);
    }

    void anEditOfOneEntityAmongManyConcernsOneRow()
    {
        FollowedDraft draft(crowdOf(2000));
        HierarchyModel& model = draft.model;
        const authoring::EntityPath scene{"Main"};
        const QPersistentModelIndex bulb = model.indexOf(scene.child("E7").child("Bulb"));
        QVERIFY(!model.rowAt(model.indexOf(scene.child("E8"))).isLoaded);

        QStringList heard;
        const auto hear = [&](const char* what) {
            return [&heard, what](const QModelIndex&, int first, int last) {
                heard << QString("%1 %2-%3").arg(what).arg(first).arg(last);
            };
        };
        connect(&model, &QAbstractItemModel::rowsInserted, hear("inserted"));
        connect(&model, &QAbstractItemModel::rowsRemoved, hear("removed"));
        connect(&model, &QAbstractItemModel::rowsMoved, hear("moved"));
        connect(&model, &QAbstractItemModel::layoutChanged, [&] { heard << "layout"; });
        connect(&model, &QAbstractItemModel::dataChanged,
                [&](const QModelIndex& first, const QModelIndex& last) {
                    if (first.parent() == model.sceneIndex())
                        hear("changed")({}, first.row(), last.row());
                });
        const auto news = [&] { return std::exchange(heard, {}).join(", "); };

        draft.edit([&](authoring::SceneWriter& writer) {
            addComponent(writer, writer.require(scene.child("E7")), writer.reader().program().transform);
        });
        QCOMPARE(news(), "changed 7-7");
        draft.edit([&](authoring::SceneWriter& writer) { renameEntity(writer, scene.child("E7"), "Seven"); });
        QCOMPARE(news(), "changed 7-7");
        draft.edit([&](authoring::SceneWriter& writer) {
            moveEntities(writer, std::vector{scene.child("Seven")}, {scene});
        });
        QCOMPARE(news(), "moved 7-7, changed 1999-1999");
        draft.edit(
            [&](authoring::SceneWriter& writer) { deleteEntities(writer, std::vector{scene.child("E2")}); });
        QCOMPARE(news(), "removed 2-2");
        draft.undo();
        QCOMPARE(news(), "inserted 2-2");
        QVERIFY(*model.pathAt(bulb) == scene.child("Seven").child("Bulb"));

        std::vector<authoring::EntityPath> scattered;
        for (int number = 100; number < 2000; number += 2)
            scattered.push_back(scene.child("E" + std::to_string(number)));
        draft.edit([&](authoring::SceneWriter& writer) { deleteEntities(writer, scattered); });
        QCOMPARE(news(), "layout");
        QCOMPARE(bulb.parent().row(), 1049);
    }
};

TIDEPOOL_TEST(SceneRowsTest)

} // namespace tidepool

#include "scene_rows_test.moc"
