#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiPointerTest : public QObject {
    Q_OBJECT

private slots:
    void buttonClicksOnTheReleaseAndHidesThePress()
    {
        GuiRun run(R"(
            if (GUI.Button(Rect(10, 10, 100, 30), $"Frame {ui.frame}")) Debug.Log("click");
            if (devices.pointer.press.down) Debug.Log("game");)");
        QCOMPARE(run.play("2 mouse 20 20\n2 button left\n5 mouse 200 20\n5 button left\n8 quit"),
                 "3 click; 5 game");
    }

    void pressMustBeginAndEndOnTheButton()
    {
        GuiRun run(R"(if (GUI.Button(Rect(10, 10, 100, 30), "")) Debug.Log("click");)");
        QCOMPARE(run.play("2 mouse 20 20\n2 button left down\n3 mouse 200 20\n4 button left up\n"
                          "5 button left down\n6 mouse 20 20\n7 button left up\n9 quit"),
                 "");
    }

    void burstOfClicksWithinOneFrameIsKept()
    {
        GuiRun run(R"(
            for (var i = 0; i < 2; i++)
                if (GUILayout.Button("Same")) Debug.Log($"button {i}");)");
        QCOMPARE(run.play("2 mouse 9 40\n2 button left down\n2 button left up\n"
                          "2 mouse 9 9\n2 button left down\n2 button left up\n2 mouse 500 300\n9 quit"),
                 "3 button 1; 5 button 0");
    }

    void laterWidgetsAndAreasCoverEarlierOnes()
    {
        GuiRun run(R"(
            if (GUI.Button(Rect(0, 0, 300, 30), "Under")) Debug.Log("under");
            if (GUI.Button(Rect(0, 0, 100, 30), "Over")) Debug.Log("over");
            GUILayout.Area(Rect(200, 0, 100, 30)) { })");
        QCOMPARE(run.play("2 mouse 50 9\n2 button left\n4 mouse 150 9\n4 button left\n"
                          "6 mouse 250 9\n6 button left\n9 quit"),
                 "3 over; 5 under");
    }

    void widgetThatSkipsAFrameLosesItsPress()
    {
        GuiRun run(R"(if (ui.frame != 3) { if (GUILayout.Button("Go")) Debug.Log("click"); })");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left down\n5 button left up\n7 quit"), "");
    }

    void pressFollowsTheKeyWhenItemsChangePlaces()
    {
        GuiRun run(R"(
            for (var i = 0; i < 2; i++)
            {
                var item = ui.frame < 3 ? i : 1 - i;
                GUI.Key(item) { if (GUI.Control(Rect(0, i * 50, 50, 50)).pressed) Debug.Log($"item {item}"); }
            })");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left down\n3 quit"), "2 item 0; 3 item 0");
    }

    void toggleFlipsFromAnywhereInItsRect()
    {
        GuiRun run(R"(if (GUI.Toggle(Rect(0, 0, 200, 30), "Fog", ui.on)) Debug.Log($"{ui.on}");)");
        QCOMPARE(run.play("2 mouse 190 9\n2 button left\n4 button left\n6 quit"), "3 true; 5 false");
    }

    void sliderFollowsADragBeyondItsEnds()
    {
        GuiRun run(
            R"(if (GUI.Slider(Rect(0, 0, 166, 30), "", ui.number, 10, 2)) Debug.Log($"{ui.number:F2}");)");
        QCOMPARE(run.play("2 mouse 30 9\n2 button left down\n4 mouse 500 300\n5 mouse -40 0\n"
                          "6 button left up\n7 mouse 55 9\n8 quit"),
                 "2 8.00; 4 2.00; 5 10.00");
    }

    void intSliderRoundsAndSpansEveryInt()
    {
        GuiRun run(R"(
            if (GUI.IntSlider(Rect(0, 0, 166, 30), "", ui.count, 0, 4)) Debug.Log($"{ui.count}");
            if (GUI.IntSlider(Rect(0, 50, 166, 30), "", ui.count, -2147483647, 2147483647)) Debug.Log($"{ui.count}");)");
        QCOMPARE(run.play("2 mouse 45 9\n2 button left\n4 mouse 108 60\n4 button left\n6 quit"),
                 "2 2; 4 2147483647");
    }

    void disabledWidgetIsInertButStillHidesThePointer()
    {
        GuiRun run(R"(
            GUI.Disabled(true), GUI.Disabled(false) { if (GUILayout.Button("No")) Debug.Log("no"); }
            if (GUILayout.Button("Yes")) Debug.Log("yes");
            if (devices.mouse.left.down) Debug.Log("game");)");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left\n4 key tab\n6 key enter\n8 quit"), "6 yes");
        QCOMPARE(run.picture().gui.texts.front().color.a, 128);
    }

    void previewShowsWidgetsThatNoticeNothing()
    {
        GuiRun run(R"(if (GUILayout.Button("Go")) Debug.Log("click");)");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left\n4 key tab\n6 key enter\n8 quit", FrameMode::Preview),
                 "");
        QCOMPARE(run.picture().gui.texts.front().color.a, 255);
    }
};

TIDEPOOL_TEST(GuiPointerTest)

} // namespace tidepool

#include "pointer_test.moc"
