#include "tests/editor/viewport/open_viewport.h"

#include <QToolButton>

namespace tidepool {

class ViewportCameraTest : public QObject {
    Q_OBJECT

private slots:
    void panningMovesTheWorldAndNotTheScreen()
    {
        const OpenViewport editor;
        const QPoint before = editor.pixelOf({3.2, 0.2});
        QVERIFY(editor.find<QToolButton>("Game Camera")->isChecked());
        editor.dragPixels({50, 50}, {130, 80}, {}, Qt::MiddleButton);
        QVERIFY(editor.settle());
        QCOMPARE(editor.pixelOf({3.2, 0.2}), before + QPoint(80, 30));
        QCOMPARE(editor.pixelInViewport(before + QPoint(80, 30)), QColor(Qt::red));
        QVERIFY(editor.pixelInViewport({5, 5}).blue() > 200);
        QVERIFY(!editor.find<QToolButton>("Game Camera")->isChecked());

        QTest::keyPress(editor.window()->windowHandle(), Qt::Key_Space);
        editor.dragPixels(before + QPoint(80, 30), before + QPoint(40, 30));
        QTest::keyRelease(editor.window()->windowHandle(), Qt::Key_Space);
        QTRY_COMPARE(editor.pixelOf({3.2, 0.2}), before + QPoint(40, 30));
        QCOMPARE(editor.steps(), 0);

        click(editor.find<QToolButton>("Game Camera"));
        QTRY_COMPARE(editor.pixelOf({3.2, 0.2}), before);
    }

    void zoomKeepsWhatIsUnderTheCursorAndCanBeReset()
    {
        const OpenViewport editor;
        const QPoint cursor(100, 70);
        const glm::dvec2 under = editor.view()->sight().projection().toWorld(cursor);
        editor.turnWheel(cursor, 4);
        QVERIFY(editor.settle());
        QCOMPARE(editor.pixelOf(under), cursor);
        QCOMPARE(editor.find<QToolButton>("Reset Zoom")->text(), "200%");

        press(editor.window(), Qt::Key_0, Qt::ControlModifier);
        QTRY_COMPARE(editor.view()->sight().picture()->camera.size, 5.0F);
    }

    void framingCentresTheSelection()
    {
        const OpenViewport editor;
        editor.clickAt({-3, -3});
        press(editor.window(), Qt::Key_F);
        QVERIFY(editor.settle());
        QVERIFY((editor.pixelOf({-3, -3}) - editor.view()->rect().center()).manhattanLength() <= 2);
        QVERIFY(editor.view()->camera().magnification() > 3);
    }

    void playAndOtherScenesLeaveTheCameraAsItWas()
    {
        const OpenViewport editor;
        editor.turnWheel({100, 70}, -4);
        QVERIFY(editor.settle());
        const Camera own = editor.view()->sight().picture()->camera;

        QVERIFY(editor.play());
        QTRY_COMPARE(editor.view()->sight().picture()->camera.size, 5.0F);
        press(editor.window(), Qt::Key_F8);
        QTRY_COMPARE(editor.view()->sight().picture()->camera, own);

        editor.workspace().scene().open("Barge");
        QVERIFY(editor.view()->camera().isGames());
        editor.workspace().scene().open("Main");
        QCOMPARE(editor.view()->camera().inUse(), own);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void draggingTheGamesCameraLeavesTheViewWhereItIs()
    {
        const OpenViewport editor("component Eye { float2 position; } prefab Main { entity Eye { Eye; } }"
                                  "view Aim(Eye eye) { Draw.SetCamera(eye.position, 5); }");
        const QPoint target = editor.pixelOf({2, 1});
        editor.beginDrag(editor.pixelOf({0, 0}), target, Qt::ControlModifier);
        QTRY_VERIFY(!editor.view()->camera().isGames());
        editor.endDrag(target);
        QVERIFY(editor.settle());
        QCOMPARE(editor.view()->sight().picture()->gameCamera.center, Float2(2, 1));
        QCOMPARE(editor.pixelOf({2, 1}), target);
    }

    void theGridFollowsTheZoom()
    {
        const auto cellAt = [](float size) {
            return WorldGrid(Projection({.size = size}, {800, 600}), 0).cell();
        };
        QCOMPARE(cellAt(0.5), 0.1);
        QCOMPARE(cellAt(5), 1.0);
        QCOMPARE(cellAt(30), 2.0);
        QCOMPARE(cellAt(0), 20.0);
    }

    void editorOnlyViewsStopAtPlay()
    {
        const OpenViewport editor(
            testGame("quay") +
            "[EditorOnly] view Guide() { Draw.Screen() { Draw.Rect(float2(10), float2(20), Color.red); } }");
        QVERIFY(editor.pixelInViewport({5, 5}).red() > 200);
        QVERIFY(editor.play());
        QCOMPARE(editor.pixelInViewport({5, 5}), QColor(Qt::blue));
    }
};

TIDEPOOL_TEST(ViewportCameraTest)

} // namespace tidepool

#include "viewport_camera_test.moc"
