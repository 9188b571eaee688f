#include "editor/console/console_model.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <map>
#include <random>

namespace tidepool {

class ModelsTest : public QObject {
    Q_OBJECT

    static EntityRef entityWith(std::uint64_t key) { return {code::WorldKind::Match, {key}}; }

    static OutlineRow rowOf(std::uint64_t key, std::uint64_t parent, const QString& name = "Thing")
    {
        return {key, parent, std::make_shared<Caption>(Caption{Caption::Kind::MatchEntity, name, {}})};
    }

    /// Destroys, makes, moves or renames one entity. A parent's key is above its child's, so there is no
    /// loop.
    static void changeAtRandom(std::map<std::uint64_t, OutlineRow>& world, std::mt19937& random)
    {
        const std::uint64_t key = 1 + random() % 150;
        if (random() % 3 == 0) {
            world.erase(key);
        } else {
            const auto parent = world.upper_bound(key + random() % 150);
            world[key] = rowOf(key, parent == world.end() ? 0 : parent->first, QString::number(random() % 3));
        }
        for (auto& [each, row] : world) {
            if (!world.contains(row.parent))
                row.parent = 0;
        }
    }

private slots:
    void theHierarchyFollowsAnyChangesWithoutAReset()
    {
        HierarchyModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        std::mt19937 random(7);
        std::map<std::uint64_t, OutlineRow> world{{500, rowOf(500, 0)}};
        const QModelIndex match = model.headingIndex(OutlineGroup::Match);
        QPersistentModelIndex lasting;

        for (int round = 0; round < 60; ++round) {
            for (int change = 0; change < (round % 15 == 14 ? 300 : 3); ++change)
                changeAtRandom(world, random);
            Outline outline;
            for (const auto& [key, row] : world)
                outline.groups[0].push_back(row);
            model.show(outline);

            QCOMPARE(match.data(HierarchyModel::FigureRole).toULongLong(), world.size());
            for (const auto& [key, row] : world) {
                const QModelIndex index = model.indexOf(entityWith(key));
                QCOMPARE(index.data().toString(), row.caption->name);
                QCOMPARE(index.parent(), row.parent == 0 ? match : model.indexOf(entityWith(row.parent)));
            }
            if (round == 0)
                lasting = model.indexOf(entityWith(500));
            QVERIFY(model.itemAt(lasting) == Selectable(entityWith(500)));
        }
        QCOMPARE(resets.count(), 0);
    }

    void oneChangeAmongManyEntitiesIsOneRow()
    {
        Outline outline;
        for (std::uint64_t key = 1; key <= 100'000; ++key)
            outline.groups[0].push_back(rowOf(key, 0));
        HierarchyModel model;
        model.show(outline);

        const QSignalSpy removals(&model, &QAbstractItemModel::rowsRemoved);
        const QSignalSpy layouts(&model, &QAbstractItemModel::layoutChanged);
        outline.groups[0].erase(outline.groups[0].begin() + 70'000);
        model.show(outline);
        QCOMPARE(removals.count(), 1);
        QCOMPARE(removals.first().mid(1), (QVariantList{70'000, 70'000}));
        QCOMPARE(layouts.count(), 0);
    }

    void theConsoleForgetsItsOldestLines()
    {
        ConsoleModel model;
        const QAbstractItemModelTester tester(&model);
        int printed = 0;
        for (const int count : {0, 3, 4990, 20, 6000}) {
            std::vector<ConsoleLine> lines(count);
            for (ConsoleLine& line : lines)
                line.text = QString::number(printed++);
            model.append(std::move(lines));
            QCOMPARE(model.rowCount(), std::min(printed, static_cast<int>(ConsoleModel::capacity)));
            QCOMPARE(model.index(0).data().toInt(), printed - model.rowCount());
        }
        model.clear();
        QCOMPARE(model.rowCount(), 0);
    }
};

TIDEPOOL_TEST(ModelsTest)

} // namespace tidepool

#include "models_test.moc"
