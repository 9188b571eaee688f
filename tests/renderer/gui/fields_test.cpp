#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

namespace tidepool {

class GuiFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void textChangesAtEachKeystrokeAndEnterEndsTheTyping()
    {
        GuiRun run(R"(
            if (GUILayout.TextField("", ui.name, out var entered)) Debug.Log(ui.name);
            if (entered) Debug.Log("entered");
            if (devices.keyboard.text != "") Debug.Log("game");)");
        QCOMPARE(run.play("2 mouse 9 9\n2 button left\n3 text né😀x\n4 key backspace\n5 key backspace\n"
                          "7 key home\n8 text A\n8 key enter\n10 key backspace\n11 quit"),
                 QString("3 né😀x; 4 né😀; 5 né; 8 Ané; 8 entered"));
    }

    void pointerPlacesTheCaretAndSelects()
    {
        GuiRun run(R"(
            if (ui.frame == 1) ui.name = "one two three";
            if (GUILayout.TextField("", ui.name)) Debug.Log(ui.name);)");
        QCOMPARE(run.play("2 mouse 31 9\n2 button left\n4 text !\n5 quit"), "4 one! two three");
        QCOMPARE(run.play("30 mouse 6 9\n30 button left down\n31 mouse 46 200\n32 button left up\n"
                          "33 key delete\n34 quit"),
                 "33 two three");
        QCOMPARE(run.play("60 mouse 58 9\n60 button left\n62 button left\n64 text 3\n65 quit"), "64 two 3");
    }

    void chordsCopyPasteAndUndo()
    {
        GuiRun run(R"(if (GUILayout.TextField("", ui.name)) Debug.Log(ui.name);)");
        QCOMPARE(run.play("2 key tab\n3 text é1\n4 key leftCtrl down\n4 key a\n5 key c\n6 key end\n7 key v\n"
                          "8 key z\n9 quit"),
                 QString("3 é1; 7 é1é1; 8 é1"));
    }

    void typingStopsAtTheByteLimit()
    {
        GuiRun run(R"(if (GUILayout.TextField("", ui.name)) Debug.Log($"{ui.name.length}");)");
        QCOMPARE(run.play("2 key tab\n3 text " + std::string(254, 'a') +
                          "\n4 text é\n5 text bc\n6 text d\n7 quit"),
                 "3 254; 5 255");
    }

    void gameMayChangeTheTextWhileItIsTyped()
    {
        GuiRun run(R"(
            if (GUILayout.TextField("", ui.name)) Debug.Log(ui.name);
            if (ui.name == "a") ui.name = "ABC";)");
        QCOMPARE(run.play("2 key tab\n3 text a\n4 text d\n5 quit"), "3 a; 4 ABCd");
    }

    void numberIsTakenOnEnterAndDiscardedOnEscapeOrIfInvalid()
    {
        GuiRun run(R"(if (GUILayout.IntField("", ui.count)) Debug.Log($"{ui.count}");)");
        QCOMPARE(
            run.play(
                "2 mouse 9 9\n2 button left\n4 text -12\n5 key enter\n7 text 5\n8 key escape\n"
                "10 text 7x\n11 key enter\n13 text 99999999999\n14 key enter\n16 key rightArrow\n17 quit"),
            "5 -12; 16 -11");
    }

    void numberIsTakenWhenAnEarlierFieldIsClicked()
    {
        GuiRun run(R"(
            if (GUILayout.TextField("", ui.name)) Debug.Log(ui.name);
            if (GUILayout.FloatField("", ui.number)) Debug.Log($"{ui.number:F1}");)");
        QCOMPARE(
            run.play("2 mouse 9 40\n2 button left\n4 text 2.5\n5 mouse 9 9\n5 button left\n7 text a\n8 quit"),
            "5 2.5; 7 a");
    }

    void clickOnAButtonWorksWhileTyping()
    {
        GuiRun run(R"(
            if (GUILayout.Button("Before")) Debug.Log("before");
            GUILayout.TextField("", ui.name);
            if (GUILayout.Button("After")) Debug.Log("after");)");
        QCOMPARE(run.play("2 mouse 9 40\n2 button left\n4 mouse 9 9\n4 button left\n"
                          "6 mouse 9 40\n6 button left\n8 mouse 9 75\n8 button left\n10 quit"),
                 "5 before; 9 after");
    }

    void floatStepsStayRound()
    {
        GuiRun run(R"(GUILayout.FloatField("", ui.number);)");
        std::string script = "2 key tab\n";
        for (int frame = 4; frame <= 18; frame += 2)
            script += std::to_string(frame) + " key rightArrow\n";
        run.play(script + "20 quit");
        QCOMPARE(run.picture().gui.characters, "0.8");
    }
};

TIDEPOOL_TEST(GuiFieldsTest)

} // namespace tidepool

#include "fields_test.moc"
