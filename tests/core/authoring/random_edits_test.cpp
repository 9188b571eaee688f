#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "tests/core/authoring/described_world.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>
#include <random>

namespace tidepool::authoring {

class RandomEditsTest : public QObject {
    Q_OBJECT

    static constexpr auto scene = R"(// Carts, and where they stand.
prefab Cart { Load { kilos = 10 }; entity Wheel{Load;Watch{target=Seat};} entity Seat {Follows(Wheel){delay=2};Likes(this);} Likes(Seat); }

prefab Level
{
    Watch { target = Big.Wheel }; /* the boss */

    // The small one.
    entity Small : Cart { without Likes(Small.Seat); Follows(Big); }

    entity Big : Cart {
        Load {
            kilos = 80, // heavy
            angle = 45deg,
        };
        entity Wheel { Load { size = float2(WIDTH, 1) }; }
        entity Flag { Painted; } }
    entity Shed
    {
        // Nothing yet.
    }
})";

    static bool areSame(const Block& a, const Block& b)
    {
        return a.name == b.name && a.base == b.base && a.span == b.span && a.nameSpan == b.nameSpan &&
               a.baseSpan == b.baseSpan && a.braces == b.braces && a.entries == b.entries &&
               std::ranges::equal(a.children, b.children, areSame);
    }

    static void collectPaths(const Node& node, std::vector<EntityPath>& paths)
    {
        paths.push_back(node.path());
        for (const Node& child : node.children())
            collectPaths(child, paths);
    }

    static void editEdgesAtRandom(SceneWriter& writer, std::mt19937& random, const Node& node,
                                  const EntityPath& other)
    {
        const std::vector<AuthoredEdge> edges = edgesOf(writer.reader(), node);
        const auto kind = random() % 6;
        if (edges.empty() || kind < 2) {
            const char* name = random() % 2 == 0 ? "Likes" : "Follows";
            return link(writer, node, *writer.reader().program().findComponent(name), other);
        }
        const auto& [target, edge] = edges[random() % edges.size()];
        switch (kind) {
        case 2: retarget(writer, node, *edge.id, target, other); break;
        case 3: unlink(writer, node, *edge.id, target); break;
        case 4: setEdgeFieldText(writer, node, *edge.id, target, 1, std::to_string(random() % 3)); break;
        default:
            setEdgeFieldText(writer, node, *edge.id, target, 2, other.isRoot() ? "3" : dotted(other.names));
        }
    }

    static void editAtRandom(DraftedGame& game, std::mt19937& random, std::vector<Change>& history)
    {
        std::vector<EntityPath> paths;
        collectPaths(*game.reader->find({random() % 4 == 0 ? "Cart" : "Level"}), paths);
        const auto any = [&] { return paths[random() % paths.size()]; };
        const std::vector<EntityPath> some{any(), any()};
        const Slot slot{any(), any().name()};
        const std::string number = std::to_string(random() % 3);
        const Node node = *game.reader->find(some[0]);
        const auto has = [&](std::string_view name) { return game.reader->componentOf(node, game.id(name)); };
        const ComponentId component = game.id(std::array{"Load", "Watch", "Painted"}[random() % 3]);
        const std::vector<Blueprint> blueprints{{"New thing", random() % 2 == 0 ? "Cart" : ""}};

        const EntityPath instance = instanceAround(game.draft, some[0]).value_or(node).path();

        const auto kind = random() % 24;
        const bool keepsWorld = kind == 10 || kind == 11;
        const QStringList before = keepsWorld ? authoredWorldOf(game) : QStringList();
        history.push_back(game.edit([&](SceneWriter& writer) {
            switch (kind) {
            case 0: createEntities(writer, slot, blueprints); break;
            case 1: deleteEntities(writer, std::span(some).first(1)); break;
            case 2: renameEntity(writer, some[0], any().name()); break;
            case 3: moveEntities(writer, some, slot); break;
            case 4: duplicateEntities(writer, some); break;
            case 5: pasteEntities(writer, slot, copyEntities(*game.reader, some)); break;
            case 6: addComponent(writer, node, component); break;
            case 7:
                if (const auto found = game.reader->componentOf(node, component))
                    removeComponent(writer, node, *found);
                break;
            case 8:
                setFieldText(writer, node, game.id("Watch"), 0,
                             some[1].isRoot() ? "this" : dotted(some[1].names));
                break;
            case 9: setFieldText(writer, node, game.id("Load"), random() % 2 * 5, number); break;
            case 10: makePrefab(writer, "level.tprefab", some[0]); break;
            case 11: unpack(writer, instance); break;
            case 12: applyOverrides(writer, instance); break;
            case 13: revertOverrides(writer, instance); break;
            case 14: applyField(writer, node, game.id("Load"), "kilos"); break;
            case 15:
                if (has("Load"))
                    revertField(writer, node, game.id("Load"), random() % 2 == 0 ? "kilos" : "angle");
                break;
            default: editEdgesAtRandom(writer, random, node, some[1]);
            }
        }));
        if (keepsWorld)
            QCOMPARE(authoredWorldOf(game), before);
    }

private slots:
    void anyEditsLeaveAValidSceneAndUndoToTheSameBytes_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void anyEditsLeaveAValidSceneAndUndoToTheSameBytes()
    {
        QFETCH(unsigned, seed);
        const QString original =
            seed % 2 == 0 ? QString(scene) : QString(scene).replace("    ", "\t").replace("\n", "\r\n");
        DraftedGame game(original.toStdString());
        std::mt19937 random(seed);
        std::vector<Change> history;
        while (history.size() < 180) {
            const QString before = game.text();
            try {
                editAtRandom(game, random, history);
            } catch (const Refusal&) {
                QCOMPARE(game.text(), before);
                continue;
            }
            const Document& document = *game.draft.find("level.tprefab");
            const Outline fresh = outlineOf(document.text);
            QVERIFY2(!fresh.brokenLine, qPrintable(before + "\nbecame\n" + game.text()));
            QVERIFY(std::ranges::equal(document.outline.prefabs, fresh.prefabs, areSame, &PrefabText::root,
                                       &PrefabText::root));
            if (history.size() % 20 == 0)
                QVERIFY2(game.errors().isEmpty(), qPrintable(game.errors()));
        }

        QCOMPARE(loadedWorldOf(game), authoredWorldOf(game));
        const QString edited = game.text();
        QCOMPARE(edited.count('\r'), original.contains('\r') ? edited.count('\n') : 0);
        for (auto change = history.rbegin(); change != history.rend(); ++change)
            game.draft.apply(inverseOf(*change));
        QCOMPARE(game.text(), original);
        for (const Change& change : history)
            game.draft.apply(change);
        QCOMPARE(game.text(), edited);
    }
};

TIDEPOOL_TEST(RandomEditsTest)

} // namespace tidepool::authoring

#include "random_edits_test.moc"
