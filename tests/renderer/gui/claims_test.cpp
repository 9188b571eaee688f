#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiClaimsTest : public QObject {
    Q_OBJECT

    /// Two views that log the same presses, of which "own" also runs `calls`.
    static GuiRun twoViews(const std::string& calls)
    {
        return {calls + R"(Report("own", devices);)", R"(
            view Other(Devices devices) { Report("other", devices); }
            void Report(string view, Devices devices)
            {
                if (devices.keyboard.a.down) Debug.Log($"{view} a");
                if (devices.keyboard.space.down) Debug.Log($"{view} space");
                if (devices.keyboard.text != "") Debug.Log($"{view} {devices.keyboard.text}");
                if (devices.gamepad.start.down) Debug.Log($"{view} start");
                if (devices.pointer.press.down) Debug.Log($"{view} press");
            })"};
    }

private slots:
    void focusedControlLeavesItsViewAllButTheNavigation()
    {
        QCOMPARE(
            twoViews("GUI.Control(Rect(0, 0, 50, 50)); GUILayout.Button(\"Next\");")
                .play(
                    "2 key tab\n4 key a\n5 key space\n6 text hi\n7 pad start\n9 key tab\n11 key a\n13 quit"),
            "4 own a; 6 own hi; 7 own start");
    }

    void claimedKeyboardIsTheCallersForOneFrame()
    {
        QCOMPARE(
            twoViews("if (ui.frame < 5) GUI.ClaimKeyboard();").play("2 key a\n3 pad start\n6 key a\n8 quit"),
            "2 own a; 3 other start; 3 own start; 6 other a; 6 own a");
    }

    void claimedPlaceIsTheCallersUnlessAWidgetIsThere()
    {
        QCOMPARE(twoViews("GUI.ClaimPointer(Rect(0, 0, 200, 200)); GUILayout.Button(\"Go\");")
                     .play("2 mouse 99 99\n2 button left\n4 mouse 9 9\n4 button left\n"
                           "6 mouse 300 9\n6 button left\n8 quit"),
                 "2 own press; 6 other press; 6 own press");
    }
};

TIDEPOOL_TEST(GuiClaimsTest)

} // namespace tidepool

#include "claims_test.moc"
