#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

/// What games build widgets of their own from.
class GuiControlsTest : public QObject {
    Q_OBJECT

private slots:
    void controlTellsHowAPressBeginsAndEnds()
    {
        GuiRun run(R"(
            var control = GUI.Control(Rect(0, 0, 50, 50));
            if (control.down) Debug.Log($"down {control.position}");
            if (control.up) Debug.Log(control.cancelled ? "cancelled" : "up");)");
        QCOMPARE(
            run.play(
                "2 mouse 9 8\n2 button left\n5 button left down\n6 mouse 99 9\n7 button left up\n9 quit"),
            "2 down (9, 8); 3 up; 5 down (9, 8); 7 cancelled");
    }

    void focusGoesWhereTheGameSendsIt()
    {
        GuiRun run(R"(
            GUILayout.Button("First");
            if (ui.frame == 2) GUI.FocusNext();
            if (ui.frame == 4) GUI.ClearFocus();
            GUI.Disabled(true) { GUILayout.Button("Off"); }
            var control = GUI.Control(Rect(0, 99, 50, 50));
            if (control.focused) Debug.Log($"{control.focus:F1}");)");
        QCOMPARE(run.play("6 quit"), "2 0.2; 3 0.3");
    }

    void tweenTakesItsTimeAndStartsAnewAfterAGap()
    {
        GuiRun run(R"(if (ui.frame != 6) Debug.Log($"{GUI.Tween(3, 0.05, 0):F1}");)");
        QCOMPARE(run.play("7 quit"), "1 0.0; 2 1.0; 3 2.0; 4 3.0; 5 3.0; 7 0.0");
    }

    void animationEasesAndEndsExactlyOnItsTarget()
    {
        GuiRun run(R"(
            var at = GUI.Animate(ui.frame > 1 ? float2(100, -200) : float2(0), 0.1);
            if (ui.frame == 7) Debug.Log($"{at.x:F1} {at.y:F1}");
            if (ui.frame == 12) Debug.Log($"{at}");)");
        QCOMPARE(run.play("12 quit"), "7 99.0 -198.0; 12 (100, -200)");
    }

    void reservedRoomCanStretch()
    {
        GuiRun run(R"(
            GUILayout.Reserve(float2(300, 10));
            Debug.Log($"{GUILayout.Reserve(float2(50, 10), expandWidth: true).width}");)");
        QCOMPARE(run.play("2 quit"), "1 50; 2 300");
    }

    void vectorsAndColoursHaveABoxForEachNumber()
    {
        GuiRun run(R"(
            mut var point = float3(1, 2, 3);
            mut var color = Color.gray;
            if (GUILayout.Float3Field("", point)) Debug.Log($"{point}");
            if (GUI.ColorField(Rect(0, 50, 280, 28), "", color)) Debug.Log($"{color.r} {color.g}");)");
        QCOMPARE(run.play("2 mouse 80 9\n2 button left\n4 text 7\n5 key enter\n"
                          "7 mouse 60 60\n7 button left\n9 text 4\n10 key enter\n"
                          "12 key tab\n14 key leftArrow\n16 quit"),
                 "5 (1, 7, 3); 10 1 0.5; 14 0.5 0.45");
    }

    void lockedCursorStaysPutAndPassesWidgetsBy()
    {
        GuiRun run(R"(
            if (ui.frame > 1) Cursor.Lock();
            if (GUILayout.Button("Go")) Debug.Log("click");
            if (ui.on != Cursor.locked) Debug.Log($"{Cursor.locked}");
            ui.on = Cursor.locked;
            if (devices.mouse.delta.x != 0) Debug.Log($"{devices.mouse.delta.x} at {devices.mouse.position.x}");
            if (devices.mouse.left.down) Debug.Log("fire");)");
        QCOMPARE(run.play("1 mouse 9 9\n4 move 5 0\n5 button left\n8 key escape\n10 move 300 0\n12 button "
                          "left\n14 quit"),
                 "3 true; 4 5 at 9; 5 fire; 9 false; 10 300 at 314; 12 fire; 13 true");
        QVERIFY(run.picture().locksCursor);
    }

    void copiedTextCanBePasted()
    {
        GuiRun run(R"(
            Clipboard.Copy("seed 42");
            if (GUILayout.TextField("", ui.name)) Debug.Log(ui.name);)");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left\n4 key leftCtrl down\n5 key v\n7 quit"), "5 seed 42");
    }
};

TIDEPOOL_TEST(GuiControlsTest)

} // namespace tidepool

#include "controls_test.moc"
