#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiScrollingTest : public QObject {
    Q_OBJECT

    /// Ten buttons, 325 pixels of them, in a view 100 high.
    static GuiRun tenButtons()
    {
        return {R"(
            mut var offset = float2(0, ui.number);
            GUILayout.Scroll(float2(200, 100), offset)
            {
                for (var i = 0; i < 10; i++)
                    if (GUILayout.Button($"{i}")) Debug.Log($"button {i}");
            }
            if (offset.y != ui.number) Debug.Log($"at {int(offset.y)}");
            ui.number = offset.y;
            if (devices.pointer.press.down || devices.mouse.scroll.y != 0) Debug.Log("game");)"};
    }

private slots:
    void wheelMovesItWithinItsContent()
    {
        QCOMPARE(
            tenButtons().play("2 mouse 9 2\n2 scroll 0 -2\n4 button left\n6 scroll 0 -99\n7 scroll 0 99\n"
                              "8 mouse 300 9\n8 scroll 0 -1\n9 quit"),
            "2 at 56; 5 button 1; 6 at 225; 7 at 0; 8 game");
    }

    void whatLiesOutsideIsCutOffAndTakesNoClick()
    {
        GuiRun run = tenButtons();
        QCOMPARE(run.play("2 mouse 9 110\n2 button left\n5 quit"), "2 game");
        for (const DrawBatch& batch : run.picture().gui.batches)
            QCOMPARE(batch.clip, (Bounds{{0, 0}, {200, 100}}));
    }

    void widgetThatClipsItsPartsGoesBackToTheClipOfTheView()
    {
        GuiRun run(R"(
            mut var offset = float2(0);
            GUILayout.Scroll(float2(400, 100), offset) { GUILayout.Slider("", ui.number, -1, 1); })");
        run.play("1 quit");
        QCOMPARE(run.picture().gui.batches.back().kind, BatchKind::Texts);
        QCOMPARE(run.picture().gui.batches.back().clip, (Bounds{{0, 0}, {400, 100}}));
    }

    void focusScrollsIntoViewOnce()
    {
        QCOMPARE(tenButtons().play("2 key tab\n4 key tab\n6 key tab\n8 key tab\n"
                                   "10 mouse 9 9\n10 scroll 0 1\n13 quit"),
                 "8 at 27; 10 at 0");
    }

    void barCanBeDragged()
    {
        QCOMPARE(tenButtons().play("2 mouse 197 50\n2 button left down\n3 mouse 400 300\n4 quit"),
                 "2 at 112; 3 at 225");
    }

    void innerViewLeavesTheRestOfATurnToTheOuter()
    {
        GuiRun run(R"(
            mut var outer = float2(0);
            mut var inner = float2(0);
            GUI.Scroll(Rect(0, 0, 200, 100), outer)
            {
                GUILayout.Scroll(float2(100, 50), inner) { GUILayout.Space(60); }
                GUILayout.Space(500);
            }
            if (inner.y > 0) Debug.Log($"{inner.y} {outer.y}");)");
        QCOMPARE(run.play("2 mouse 9 9\n2 scroll 0 -1\n3 quit"), "2 10 18");
    }
};

TIDEPOOL_TEST(GuiScrollingTest)

} // namespace tidepool

#include "scrolling_test.moc"
