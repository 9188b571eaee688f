#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void columnStretchesToItsWidestItemAndRowDoesNot()
    {
        GuiRun run(R"(
            GUILayout.Button("A");
            GUILayout.Space(10);
            GUILayout.Horizontal() { GUILayout.Button("BB"); GUILayout.Toggle("C", ui.on); }
            GUILayout.Label("Title", 20);
            GUILayout.Button("A long one");)");
        run.play("2 quit");
        QCOMPARE(run.places(), "0,0 100x28; 0,43 36x28; 41,43 32x28; 0,113 100x28");
    }

    void anchoredAreaIsInPlaceInItsFirstFrame()
    {
        GuiRun run(R"(GUILayout.Area(Anchor.LowerRight) { GUILayout.Button("Quit"); })");
        run.play("1 quit");
        QCOMPARE(run.places(), "512,336 76x52; 524,348 52x28");
        QCOMPARE(run.originOf("Quit"), Float2(534, 354));
    }

    void innerAreaTakesNoRoomAndDoesNotMoveWithTheOuter()
    {
        GuiRun run(R"(
            GUILayout.Area(Anchor.MiddleCenter)
            {
                GUILayout.Area(Rect(0, 0, 100, 100)) { GUILayout.Label("Inner"); }
                GUILayout.Button("Quit");
            })");
        run.play("1 quit");
        QCOMPARE(run.places(), "262,174 76x52; 0,0 100x100; 274,186 52x28");
        QCOMPARE(run.originOf("Inner"), Float2(12, 18));
    }

    void areaThatIsTooLargeStartsAtTheMargin()
    {
        GuiRun run(R"(GUILayout.Area(Anchor.LowerRight) { GUILayout.Reserve(float2(700, 500)); })");
        run.play("2 quit");
        QCOMPARE(run.places(), "12,12 724x524");
    }

    void labelColumnShrinksBeforeTheControl()
    {
        GuiRun run(R"(
            ui.name = "x";
            GUILayout.Area(Rect(0, 0, ui.frame < 3 ? 264 : 174, 100)) { GUILayout.TextField("Name", ui.name); })");
        run.play("2 quit");
        QCOMPARE(run.originOf("x").x, 12 + 60 + 6.0F);
        run.play("4 quit");
        QCOMPARE(run.originOf("x").x, 12 + 42 + 6.0F);
        QCOMPARE(run.places(), "0,0 174x100; 12,12 150x28");
    }

    void buttonsInACrowdedRowGiveUpPadding()
    {
        GuiRun run(R"(
            GUILayout.Area(Rect(0, 0, 123, 100)), GUILayout.Horizontal()
            {
                GUILayout.Button("Left");
                GUILayout.Button("Next");
            })");
        run.play("2 quit");
        QCOMPARE(run.places(), "0,0 123x100; 12,12 47x28; 64,12 47x28");
    }

    void textThatDoesNotFitIsShortened()
    {
        GuiRun run(R"(GUI.Button(Rect(0, 0, 50, 28), "Continue");)");
        run.play("1 quit");
        QCOMPARE(run.picture().gui.characters, "Conti…");
    }

    void blocksCloseOnAnEarlyReturn()
    {
        GuiRun run(R"(Early(); GUILayout.Button("A");)", R"(
            void Early()
            {
                GUILayout.Area(Rect(300, 0, 50, 50)), GUI.Theme(GUITheme { textSize = 40 }) { return; }
            })");
        run.play("2 quit");
        QCOMPARE(run.places(), "300,0 50x50; 0,0 28x28");
    }

    void drawSettingsAndTheGuiLeaveEachOtherAlone()
    {
        GuiRun run(R"(
            Draw.SetCamera(float2(0), 2);
            Draw.SetTint(Color.red);
            GUI.Label(Rect(10, 10, 100, 28), "Score");
            GUI.Draw() { Draw.Circle(float2(30, 40), 5, Color.white); }
            Draw.Circle(float2(1, 0), 1, Color.white);)");
        run.play("1 quit");
        const DrawList& picture = run.picture();
        QCOMPARE(run.originOf("Score"), Float2(10, 16));
        QCOMPARE(picture.gui.shapes.at(0).center, Float2(30, 40));
        QCOMPARE(picture.gui.shapes.at(0).topColor.g, 255);
        QCOMPARE(picture.world.shapes.at(0).center, Float2(400, 200));
        QCOMPARE(picture.world.shapes.at(0).topColor.g, 0);
    }
};

TIDEPOOL_TEST(GuiLayoutTest)

} // namespace tidepool

#include "layout_test.moc"
