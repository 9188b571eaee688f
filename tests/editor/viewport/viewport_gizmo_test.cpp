#include "tests/editor/viewport/open_viewport.h"

#include <QRegularExpression>
#include <QSignalSpy>
#include <QToolButton>

namespace tidepool {

class ViewportGizmoTest : public QObject {
    Q_OBJECT

    static constexpr int reach = static_cast<int>(Gizmo::reach);
    static constexpr QPoint right{reach, 0};
    static constexpr QPoint up{0, -reach};

    static QString spawning(const QString& statements)
    {
        return "component Buoy { float2 position; }\nscene Main { }\nevent(Spawned) Fill(with Main) { " +
               statements +
               " }\nview Aim() { Draw.SetCamera(float2(0), 5); }\nview Buoys(Buoy buoy) { "
               "Draw.Circle(buoy.position, 0.5, Color.green); }\n";
    }

private slots:
    void aDragIsOneStepThatUndoTakesBack()
    {
        const OpenViewport editor;
        const QString original = editor.text();
        editor.dragPlaces({-3, 0}, {-1.1, -1.8}, Qt::ControlModifier);
        QCOMPARE(editor.text(), QString(original).replace("float3(-3, 0, 0)", "float3(-1, -2, 0)"));
        QCOMPARE(editor.steps(), 1);
        QTRY_COMPARE(editor.placeOf("West"), "-1, -2");

        editor.workspace().editing().undo();
        QCOMPARE(editor.text(), original);
        QTRY_COMPARE(editor.placeOf("West"), "-3, 0");
    }

    void theWorldFollowsADragAndEscapeAbortsIt()
    {
        const OpenViewport editor;
        const QString original = editor.text();
        editor.beginDrag(editor.pixelOf({-3, 0}), editor.pixelOf({-1, 1}), Qt::ControlModifier);
        QTRY_COMPARE(editor.placeOf("West"), "-1, 1");
        press(editor.window(), Qt::Key_Escape);
        editor.endDrag(editor.pixelOf({-1, 1}));
        QCOMPARE(editor.text(), original);
        QCOMPARE(editor.workspace().editing().history().count(), 0);
        QCOMPARE(editor.selected(), "West");
        QTRY_COMPARE(editor.placeOf("West"), "-3, 0");
    }

    void armsAndShiftHoldOneAxis()
    {
        const OpenViewport editor;
        click(editor.find<QToolButton>("Snap"));
        editor.clickAt({-3, 0});
        const QPoint arm = editor.pixelOf({-3, 0}) + up;
        editor.dragPixels(arm, arm + editor.pixelOf({1, -2}) - editor.pixelOf({0, 0}));
        QTRY_COMPARE(editor.placeOf("West"), "-3, -2");
        editor.dragPlaces({-3, -2}, {0, -1}, Qt::ShiftModifier);
        QTRY_COMPARE(editor.placeOf("West"), "0, -2");

        editor.dragPlaces({0, -2}, {0.4, -2}, Qt::ControlModifier);
        QVERIFY2(editor.blockOf("West").contains(QRegularExpression("float3\\(0\\.[34]\\d?, -2, 0\\)")),
                 qPrintable(editor.blockOf("West")));
    }

    void aChildMovesOnceWithItsParentAndAPositionFieldMovesToo()
    {
        const OpenViewport editor;
        editor.workspace().selection().set(std::vector{
            OpenViewport::path("Pallet.Parcel"), OpenViewport::path("Pallet"), OpenViewport::path("Bell")});
        editor.dragPlaces({-3, -3}, {-2, -4}, Qt::ControlModifier);
        QCOMPARE(editor.blockOf("Bell"), "Buoy { position = float2(-2, -4) };");
        QVERIFY(editor.blockOf("Parcel").contains("float3(0.3, 0, 0)"));
        QTRY_COMPARE(editor.placeOf("Pallet.Parcel"), "1.3, 2");
    }

    void rotatingWritesDegreesAndLocalAxesFollow()
    {
        const OpenViewport editor;
        const QString original = editor.text();
        editor.clickAt({3, 0});
        press(editor.window(), Qt::Key_E);
        const QPoint origin = editor.pixelOf({3, 0});
        editor.dragPixels(origin + right, origin + up + QPoint(3, 0), Qt::ControlModifier);
        QVERIFY2(editor.blockOf("East").contains("localRotation = quaternion.Euler(0, 0, 90deg)"),
                 qPrintable(editor.blockOf("East")));
        editor.dragPixels(origin + up, origin + right, Qt::ControlModifier);
        QCOMPARE(editor.text(), original);

        editor.dragPixels(origin + right, origin - right, Qt::ControlModifier);
        press(editor.window(), Qt::Key_W);
        click(editor.find<QToolButton>("Local"));
        editor.dragPixels(origin - right, editor.pixelOf({2, 2}) - right, Qt::ControlModifier);
        QTRY_COMPARE(editor.placeOf("East"), "2, 0");
    }

    void severalTurnAboutTheirCentreOrTheirPivots()
    {
        const OpenViewport editor;
        editor.dragPlaces({-4, 1}, {4, -1});
        press(editor.window(), Qt::Key_E);
        const QPoint centre = editor.pixelOf({0, 0});
        editor.dragPixels(centre + right, centre + up, Qt::ControlModifier);
        QVERIFY2(editor.blockOf("East").contains("float3(0, 3, 0)"), qPrintable(editor.blockOf("East")));
        QTRY_COMPARE(editor.placeOf("West"), "0, -3");
        editor.workspace().editing().undo();

        click(editor.find<QToolButton>("Pivots"));
        const QPoint pivot = editor.pixelOf({3, 0});
        editor.dragPixels(pivot + right, pivot + up, Qt::ControlModifier);
        QCOMPARE(editor.text().count("90deg"), 2);
        QVERIFY(editor.blockOf("West").contains("float3(-3, 0, 0)"));
    }

    void scalingTakesOneAxisOrBothAndNeverReachesZero()
    {
        const OpenViewport editor;
        editor.clickAt({-3, 0});
        press(editor.window(), Qt::Key_R);
        const QPoint origin = editor.pixelOf({-3, 0});
        editor.dragPixels(origin + right, origin + right * 2);
        QVERIFY2(editor.blockOf("West").contains("localScale = float3(2, 1, 1)"),
                 qPrintable(editor.blockOf("West")));
        editor.dragPixels(origin, origin + (right + up) * 0.354, Qt::ControlModifier);
        QVERIFY2(editor.blockOf("West").contains("localScale = float3(3, 1.5, 1)"),
                 qPrintable(editor.blockOf("West")));
        editor.dragPixels(origin + up, origin, Qt::ControlModifier);
        QVERIFY2(editor.blockOf("West").contains("localScale = float3(3, 0.15, 1)"),
                 qPrintable(editor.blockOf("West")));
    }

    void arrowsNudgeByAPixelOrACell()
    {
        const OpenViewport editor;
        editor.clickAt({-3, 0});
        press(editor.window(), Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(editor.blockOf("West").contains("float3(-3, 1, 0)"));
        press(editor.window(), Qt::Key_Right);
        QVERIFY2(editor.blockOf("West").contains(QRegularExpression("float3\\(-2\\.9\\d, 1, 0\\)")),
                 qPrintable(editor.blockOf("West")));
        QCOMPARE(editor.steps(), 2);
    }

    void draggingWhatCodeSpawnedOnceRewritesItsLiteral()
    {
        const OpenViewport editor(spawning("Spawn(Buoy { position = float2(1, 2) });"));
        // The pause lets the game be compiled and started afresh under the drag.
        editor.beginDrag(editor.pixelOf({1, 2}), editor.pixelOf({-3, -1}), Qt::ControlModifier);
        QVERIFY(editor.settle());
        QTest::mouseEvent(QTest::MouseMove, editor.window()->windowHandle(), Qt::NoButton,
                          Qt::ControlModifier,
                          editor.view()->mapTo(editor.window(), editor.pixelOf({-2, 0})));
        editor.endDrag(editor.pixelOf({-2, 0}));
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.text(), spawning("Spawn(Buoy { position = float2(-2, 0) });"));
        QVERIFY(editor.settle());
        QCOMPARE(editor.view()->sight().survey().spots.at(0).place, Float2(-2, 0));
    }

    void draggingOneOfManySpawnedSaysWhyNot()
    {
        const QString code = spawning("for (var i = 0; i < 2; i++) Spawn(Buoy { position = float2(1, 2) });");
        const OpenViewport editor(code);
        const QSignalSpy told(&editor.workspace(), &Workspace::told);
        editor.dragPlaces({1, 2}, {-2, 0});
        QCOMPARE(editor.text(), code);
        QCOMPARE(told.size(), 1);
        QVERIFY(told.front().front().toString().contains("ran 2 times"));
    }

    void theWorldIsMovedWhileTheGamePlaysAndNotTheText()
    {
        const OpenViewport editor;
        QVERIFY(editor.play());
        click(editor.find<QToolButton>("Select"));
        QVERIFY(editor.settle());
        editor.dragPlaces({-3, 0}, {-1, 1}, Qt::ControlModifier);
        QTRY_COMPARE(editor.placeOf("West"), "-1, 1");
        QCOMPARE(editor.text(), testGame("quay"));
    }
};

TIDEPOOL_TEST(ViewportGizmoTest)

} // namespace tidepool

#include "viewport_gizmo_test.moc"
