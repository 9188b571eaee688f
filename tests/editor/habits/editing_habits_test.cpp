#include "editor/project/scene/places.h"
#include "editor/widgets/wording.h"
#include "tests/editor/hierarchy/tree_editor.h"

#include <QtMath>
#include <glm/geometric.hpp>

#include <cmath>

namespace tidepool {

/// What people who have used other scene editors rely on. Each is done with the mouse and the keys,
/// and checked in the world that the text makes.
class EditingHabitsTest : public QObject {
    Q_OBJECT

    static Entity mooringHandleOf(const TreeEditor& editor, const QString& boat)
    {
        const Value value = editor.liveComponent(boat, "Boat");
        return value.type() ? value.view().field(1).as<Entity>() : Entity{~std::uint64_t{0}};
    }

    /// The path of the entity that a boat refers to in the preview.
    static QString mooringOf(const TreeEditor& editor, const QString& boat)
    {
        const Entity mooring = mooringHandleOf(editor, boat);
        if (mooring.isNull())
            return "nothing";
        const Selectable item = editor.workspace().scene().itemOf({code::WorldKind::Match, mooring});
        const auto* path = std::get_if<authoring::EntityPath>(&item);
        return path ? toQString(authoring::dotted(path->names)) : "something else";
    }

    /// From the Transforms that the entity and its ancestors have in the preview.
    static Affine3D poseOf(const TreeEditor& editor, const QString& entity)
    {
        const Value value = editor.liveComponent(entity, "Transform");
        const Affine3D own = value.type() ? Affine3D::of(value.view().as<prelude::Transform>()) : Affine3D();
        return entity.contains('.') ? poseOf(editor, entity.section('.', 0, -2)) * own : own;
    }

    /// False for NaN.
    static bool areClose(const Affine3D& first, const Affine3D& second)
    {
        float distance = glm::distance(first.origin, second.origin);
        for (int axis = 0; axis < 3; ++axis)
            distance += glm::distance(first.axes[axis], second.axes[axis]);
        return distance < 1e-4F;
    }

    static QString harbourWith(const QString& ofPier, const QString& ofBuoy)
    {
        return testGame("harbour")
            .replace("float3(4, 0, 0)", "float3(4, 0, 0), " + ofPier)
            .replace("float3(-2, 3, 0)", "float3(-2, 3, 0), " + ofBuoy);
    }

    static QString turned(double degrees)
    {
        const double half = qDegreesToRadians(degrees) / 2;
        return QString("localRotation = quaternion(0, 0, %1, %2)")
            .arg(std::sin(half), 0, 'f', 8)
            .arg(std::cos(half), 0, 'f', 8);
    }

private slots:
    void oneGestureIsOneStepAndANoOpIsNone()
    {
        const TreeEditor editor;
        const QString original = editor.text();
        editor.rename("Buoy", "Buoy");
        editor.rename("Buoy", "?!");
        editor.move("Buoy", RowPart::Above, "Ferry");
        editor.move("Ferry", RowPart::Inside, "");
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.text(), original);

        editor.select("Pier.Post");
        editor.select("Pier.Tender", Qt::ShiftModifier);
        editor.move("Pier.Dinghy", RowPart::Inside, "Buoy");
        QCOMPARE(editor.listed(), "Pier Buoy Buoy.Post Buoy.Dinghy Buoy.Tender Ferry");
        QCOMPARE(editor.steps(), 1);
        editor.undo();
        QCOMPARE(editor.text(), original);
    }

    void undoGivesBackEveryByteAndRedoTheSameIdsOrderAndLinks()
    {
        const TreeEditor editor(testGame("harbour").replace("\n", "\r\n"));
        QStringList texts{editor.text()};
        const auto step = [&](const auto& work) {
            work();
            QVERIFY(!texts.contains(editor.text()));
            texts << editor.text();
        };
        step([&] { editor.rename("Pier.Post", "iron ring"); });
        step([&] { editor.move("Buoy", RowPart::Inside, "Pier"); });
        editor.select("Pier");
        step([&] { editor.key(Qt::Key_D, Qt::ControlModifier); });
        editor.select("Pier.Dinghy");
        step([&] { editor.key(Qt::Key_X, Qt::ControlModifier); });
        step([&] { editor.key(Qt::Key_V, Qt::ControlModifier); });
        editor.select("Pier.Tender");
        step([&] { editor.key(Qt::Key_Delete); });
        QCOMPARE(editor.steps(), 6);
        const QString order = editor.listed();
        const Entity mooring = mooringHandleOf(editor, "Pier2.Tender");
        QCOMPARE(mooringOf(editor, "Pier2.Tender"), "Pier2.Buoy");

        for (qsizetype back = texts.size() - 2; back >= 0; --back) {
            editor.undo();
            QCOMPARE(editor.text(), texts[back]);
        }
        QVERIFY(!editor.workspace().documents().isModified());
        QCOMPARE(mooringOf(editor, "Pier.Tender"), "Buoy");
        for (const QString& text : texts.mid(1)) {
            editor.redo();
            QCOMPARE(editor.text(), text);
        }
        QCOMPARE(editor.listed(), order);
        QVERIFY(mooringHandleOf(editor, "Pier2.Tender") == mooring);
    }

    void linksInsideACopyLeadIntoItAndOthersKeepTheirTarget_data()
    {
        QTest::addColumn<QList<int>>("keys");
        QTest::newRow("duplicate") << QList<int>{Qt::Key_D};
        QTest::newRow("copy and paste") << QList<int>{Qt::Key_C, Qt::Key_V};
    }

    void linksInsideACopyLeadIntoItAndOthersKeepTheirTarget()
    {
        QFETCH(const QList<int>, keys);
        const TreeEditor editor;
        editor.select("Pier");
        for (const int key : keys)
            editor.key(Qt::Key(key), Qt::ControlModifier);
        QCOMPARE(editor.marked(), "Pier2");
        QCOMPARE(mooringOf(editor, "Pier2.Dinghy"), "Pier2.Post");
        QCOMPARE(mooringOf(editor, "Pier2.Tender"), "Buoy");
        QCOMPARE(mooringOf(editor, "Pier.Dinghy"), "Pier.Post");
    }

    void aLinkToADeletedEntityIsMissingUntilAnUndoRevivesIt()
    {
        const TreeEditor editor;
        editor.select("Buoy");
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.marked(), "");
        // The name is taken up by another, which the links must not come to mean.
        editor.rename("Pier", "Buoy");
        QCOMPARE(mooringOf(editor, "Ferry"), "nothing");
        QCOMPARE(mooringOf(editor, "Buoy.Tender"), "nothing");
        QVERIFY(!editor.workspace().project().hasErrors());

        editor.undo();
        editor.undo();
        QCOMPARE(editor.marked(), "Buoy");
        QCOMPARE(mooringOf(editor, "Ferry"), "Buoy");
        QCOMPARE(mooringOf(editor, "Pier.Tender"), "Buoy");
    }

    void aNewEntityHasNoneOfTheMarksOfAnOldNamesake()
    {
        const TreeEditor editor;
        EntityMarks& marks = editor.workspace().marks();
        marks.set(EntityMarks::Mark::Hidden, std::vector{editor.pathOf("Buoy")}, true);
        editor.rename("Buoy", "Beacon");
        editor.rename("Ferry", "Buoy");
        QVERIFY(marks.carriers(EntityMarks::Mark::Hidden) == std::set{editor.pathOf("Beacon")});
        editor.undo();
        editor.undo();
        QVERIFY(marks.carriers(EntityMarks::Mark::Hidden) == std::set{editor.pathOf("Buoy")});

        editor.select("Buoy");
        editor.key(Qt::Key_X, Qt::ControlModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.marked(), "Buoy");
        QVERIFY(marks.carriers(EntityMarks::Mark::Hidden).empty());
        editor.undo();
        editor.undo();
        QVERIFY(marks.carriers(EntityMarks::Mark::Hidden) == std::set{editor.pathOf("Buoy")});
    }

    void linksAndTheSelectionSurviveAReloadThatChangesEveryId()
    {
        const TreeEditor editor;
        const Entity before = mooringHandleOf(editor, "Ferry");
        editor.select("Buoy");
        editor.save(
            testGame("harbour").replace("    entity Pier\n", "    entity Shed { }\n    entity Pier\n"));
        QTRY_COMPARE(editor.listed(), "Shed Pier Pier.Post Pier.Dinghy Pier.Tender Buoy Ferry");
        QVERIFY(editor.catchUp());
        QCOMPARE(editor.marked(), "Buoy");
        QVERIFY(mooringHandleOf(editor, "Ferry") != before);
        QCOMPARE(mooringOf(editor, "Ferry"), "Buoy");
        QCOMPARE(mooringOf(editor, "Pier.Dinghy"), "Pier.Post");
        // Nothing is doubled: the root, seven entities under it, the lantern and the gull.
        QCOMPARE(editor.status().entityCount, 10U);
    }

    void aSelectedSpawnIsNeverTakenForTheEntityThatGetsItsId()
    {
        const TreeEditor editor;
        const Selection& selection = editor.workspace().selection();
        editor.clickInHierarchy("Gull");
        const Selectable before = selection.current();
        const QString larger =
            testGame("harbour").replace("    // Marks", "    entity Shed { }\n    // Marks");
        editor.save(larger);
        QTRY_COMPARE(editor.status().entityCount, 10U);
        QCOMPARE(editor.marked(), "Gull");
        QVERIFY(selection.current() != before);

        editor.save(QString(larger).replace("Gull { position = float2(7, 7) }", "Lamp"));
        QTRY_VERIFY(selection.items().empty());
    }

    void aBadFileLeavesTheLastGoodWorld()
    {
        const TreeEditor editor;
        editor.save(testGame("harbour").replace("entity Buoy {", "entity Buoy {{"));
        QTRY_VERIFY(editor.workspace().project().hasErrors());
        QVERIFY(editor.catchUp());
        QCOMPARE(editor.status().entityCount, 9U);
        QVERIFY(editor.model().lookAt(editor.rowOf("")).problems.first().contains("syntax error"));
        editor.select("Pier");
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.steps(), 0);
        QVERIFY(editor.told().contains("game.tide"));
    }

    void aReloadWaitsWhileThereAreUnsavedEdits()
    {
        const TreeEditor editor;
        editor.rename("Buoy", "Beacon");
        editor.save(testGame("harbour").replace("Ferry", "Barge"));
        QTRY_COMPARE(editor.workspace().documents().conflicts().size(), 1U);
        QVERIFY(editor.listed().endsWith("Beacon Ferry"));
        editor.workspace().documents().takeDiskVersions();
        QVERIFY(editor.listed().endsWith("Buoy Barge"));
        editor.workspace().editing().undo();
        QVERIFY(editor.listed().endsWith("Beacon Ferry"));
    }

    void reparentingKeepsThePoseInTheWorld_data()
    {
        QTest::addColumn<QString>("ofParent");
        QTest::addColumn<QString>("ofChild");
        QTest::newRow("turned and scaled") << turned(30) + ", localScale = float3(2)" << turned(-70);
        QTest::newRow("a mirrored parent") << turned(30) + ", localScale = float3(-1, 1, 1)" << turned(10);
        QTest::newRow("a mirrored child") << turned(120) << turned(10) + ", localScale = float3(1, -3, 1)";
        QTest::newRow("uneven, at a right angle") << "localScale = float3(4, 1, 1)" << turned(90);
        QTest::newRow("a child scaled to nothing")
            << turned(30) + ", localScale = float3(2)" << "localScale = float3(0)";
    }

    void reparentingKeepsThePoseInTheWorld()
    {
        QFETCH(const QString, ofParent);
        QFETCH(const QString, ofChild);
        const TreeEditor editor(harbourWith(ofParent, ofChild));
        QVERIFY(!editor.workspace().project().hasErrors());
        const Affine3D before = poseOf(editor, "Buoy");
        editor.move("Buoy", RowPart::Inside, "Pier.Post");
        QVERIFY(editor.rowOf("Pier.Post.Buoy").isValid());
        QVERIFY(areClose(poseOf(editor, "Pier.Post.Buoy"), before));
        QCOMPARE(mooringOf(editor, "Ferry"), "Pier.Post.Buoy");

        editor.move("Pier.Post.Buoy", RowPart::Above, "Ferry");
        QVERIFY(editor.rowOf("Buoy").isValid());
        QVERIFY(areClose(poseOf(editor, "Buoy"), before));
        QCOMPARE(editor.told(), "");
    }

    void reparentingWritesNoRoundingNoise()
    {
        const TreeEditor editor("prefab Main\n{\n"
                                "    entity Pier { Transform { localPosition = float3(-6.84, 2.93, 0) }; }\n"
                                "    entity Buoy { Transform { localPosition = float3(-6.06, 2.76, 0) }; }\n"
                                "}\n");
        editor.move("Buoy", RowPart::Inside, "Pier");
        QVERIFY2(editor.text().contains("float3(0.78, -0.17, 0)"), qPrintable(editor.text()));
    }

    void aPoseThatCannotBeKeptIsExplained()
    {
        const TreeEditor editor(harbourWith("localScale = float3(4, 1, 1)", turned(45)));
        editor.move("Buoy", RowPart::Inside, "Pier");
        QVERIFY(editor.told().contains("uneven scale"));
        QCOMPARE(poseOf(editor, "Pier.Buoy").origin, glm::vec3(-2, 3, 0));
    }

    void cyclesAndPartsOfInstancesAreRefused()
    {
        const TreeEditor editor;
        editor.move("Pier", RowPart::Inside, "Pier.Post");
        QCOMPARE(editor.told(), "Pier cannot go under itself or one of its descendants.");
        editor.tree()->expand(editor.rowOf("Ferry"));
        editor.move("Ferry.Lantern", RowPart::Inside, "Buoy");
        QVERIFY(editor.told().contains("Lantern is part of the prefab Skiff"));
        editor.move("Buoy", RowPart::Inside, "Ferry.Lantern");
        QVERIFY(editor.told().contains("to give it children"));
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.text(), testGame("harbour"));
    }

    void aScaleOfZeroNeverYieldsNaN_data()
    {
        QTest::addColumn<QString>("scale");
        QTest::newRow("a point") << "float3(0)";
        QTest::newRow("a plane") << "float3(0, 2, 1)";
        QTest::newRow("a line") << "float3(0, 2, 0)";
    }

    void aScaleOfZeroNeverYieldsNaN()
    {
        QFETCH(const QString, scale);
        const TreeEditor editor(harbourWith(turned(30) + ", localScale = " + scale, turned(10)));
        editor.move("Buoy", RowPart::Inside, "Pier");
        QVERIFY(editor.told().contains("scaled to nothing"));
        QCOMPARE(editor.steps(), 0);

        const Affine3D before = poseOf(editor, "Pier.Post");
        editor.move("Pier.Post", RowPart::Inside, "Buoy");
        QVERIFY(editor.rowOf("Buoy.Post").isValid());
        QVERIFY(areClose(poseOf(editor, "Buoy.Post"), before));

        // Within the flattened family, nothing needs to be undone.
        editor.move("Pier.Tender", RowPart::Above, "Pier.Dinghy");
        QCOMPARE(editor.steps(), 2);
        QVERIFY(editor.catchUp());
        QVERIFY(!editor.workspace().project().hasErrors());
    }
};

TIDEPOOL_TEST(EditingHabitsTest)

} // namespace tidepool

#include "editing_habits_test.moc"
