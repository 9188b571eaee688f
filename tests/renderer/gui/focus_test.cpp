#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiFocusTest : public QObject {
    Q_OBJECT

private slots:
    void tabWrapsAndEscapeGivesTheKeyboardBack()
    {
        GuiRun run(R"(
            for (var i = 0; i < 2; i++)
                if (GUILayout.Button("Go")) Debug.Log($"button {i}");
            if (devices.keyboard.space.down) Debug.Log("game");)");
        QCOMPARE(run.play("2 key tab\n3 key space\n4 key leftShift down\n4 key tab\n5 key leftShift up\n"
                          "6 key enter\n7 key tab\n8 pad buttonSouth\n9 key escape\n10 key space\n11 quit"),
                 "3 button 0; 6 button 1; 8 button 0; 10 game");
    }

    void clickGivesAButtonNoFocus()
    {
        GuiRun run(R"(if (GUILayout.Button("Go")) Debug.Log("go");)");
        QCOMPARE(run.play("2 key tab\n4 mouse 9 9\n4 button left\n7 key enter\n8 quit"), "5 go");
    }

    void directionsFindTheNeighborAndDoNotWrap()
    {
        GuiRun run(R"(
            for (var i = 0; i < 4; i++)
                if (GUI.Control(Rect(i % 2 * 60, i / 2 * 60, 50, 50)).focused && ui.count != i + 1)
                {
                    ui.count = i + 1;
                    Debug.Log($"{i}");
                })");
        QCOMPARE(run.play("2 key downArrow\n4 key downArrow\n6 key downArrow\n8 pad dpad.right\n"
                          "10 pad leftStick 0 0.4\n12 pad leftStick 0 0.9\n14 quit"),
                 "2 0; 4 2; 8 3; 12 1");
    }

    void arrowsStayWithAMatchThatReadsThemUnlessAsked()
    {
        GuiRun run(
            R"(
            if (ui.frame > 5) GUI.Navigate();
            if (GUILayout.Button("Go")) Debug.Log("go");)",
            "input Pad { bool jump; Sample(Devices devices) { jump = devices.keyboard.upArrow.pressed; } }");
        QCOMPARE(run.play("2 key downArrow\n4 key enter\n8 key downArrow\n10 key enter\n11 quit"), "10 go");
    }

    void sliderKeepsLeftAndRight()
    {
        GuiRun run(R"(
            GUILayout.Horizontal()
            {
                if (GUILayout.Slider("", ui.number, 0, 10)) Debug.Log($"{ui.number:F1}");
                GUILayout.Button("Next");
            })");
        QCOMPARE(run.play("2 key tab\n3 key leftArrow\n5 key rightArrow\n7 key rightArrow\n8 quit"),
                 "5 0.5; 7 1.0");
    }

    void heldPadDirectionRepeats()
    {
        GuiRun run(
            R"(GUILayout.IntSlider("", ui.count, 0, 3); if (ui.frame % 20 == 0) Debug.Log($"{ui.count}");)");
        QCOMPARE(run.play("2 key tab\n3 pad dpad.right down\n40 quit"), "20 1; 40 3");
    }

    void modalTakesAllInputUntilEscape()
    {
        GuiRun run(R"(
            if (GUILayout.Button("Open")) { ui.open = true; Debug.Log("open"); }
            GUILayout.Modal(Anchor.MiddleCenter, ui.open) { if (GUILayout.Button("OK")) Debug.Log("ok"); }
            if (devices.keyboard.escape.down || devices.pointer.press.down) Debug.Log("game");)");
        QCOMPARE(
            run.play("2 mouse 9 9\n2 button left\n4 key enter\n6 button left\n8 mouse 500 9\n8 button left\n"
                     "10 key escape\n12 mouse 9 9\n12 button left\n14 quit"),
            "3 open; 4 ok; 13 open");
    }

    void modalOutlastsTheEscapesThatOpenItAndEndTyping()
    {
        GuiRun run(R"(
            if (devices.keyboard.escape.down) ui.open = true;
            GUILayout.Modal(Anchor.MiddleCenter, ui.open) { GUILayout.TextField("", ui.name); }
            if (ui.on != ui.open) Debug.Log($"{ui.open}");
            ui.on = ui.open;)");
        QCOMPARE(run.play("2 key escape\n4 text a\n6 key escape\n8 key escape\n10 quit"), "2 true; 8 false");
    }
};

TIDEPOOL_TEST(GuiFocusTest)

} // namespace tidepool

#include "focus_test.moc"
