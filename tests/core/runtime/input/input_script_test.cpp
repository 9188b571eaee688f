#include "core/runtime/input/input_script.h"
#include "tests/support/test.h"

namespace tidepool {

class InputScriptTest : public QObject {
    Q_OBJECT

    using Events = std::vector<InputEvent>;

    static InputScript parse(std::string_view text) { return parseInputScript(text, "play/run.txt"); }

private slots:
    void tapIsReleasedInTheNextFrameBeforeItsOwnActions()
    {
        InputScript script = parse("3 key space\n4 button right down\n");
        QCOMPARE(script.frames[3].events, (Events{{input::KeyChange{Key::Space, true}}}));
        QCOMPARE(script.frames[4].events, (Events{{input::KeyChange{Key::Space, false}},
                                                  {input::MouseChange{MouseButton::Right, true}}}));
    }

    void moveIsRelative()
    {
        QCOMPARE(parse("1 mouse 10 20.5\n2 move -3 +4").frames[2].events,
                 (Events{{input::MouseMove{7, 24.5}}}));
    }

    void firstPadLineConnects()
    {
        InputScript script = parse("1 pad dpad.left down\n2 pad rightStick 0.5 -1");
        QCOMPARE(script.frames[1].events,
                 (Events{{input::PadConnection{true}}, {input::PadChange{PadButton::DpadLeft, true}}}));
        QCOMPARE(script.frames[2].events,
                 (Events{{input::PadMove{PadAxis::RightX, 0.5}}, {input::PadMove{PadAxis::RightY, -1}}}));
    }

    void capturesGoBesideTheScriptAndTheFirstQuitCounts()
    {
        InputScript script = parse("4 capture my shot.png\n5 quit\n9 quit");
        QCOMPARE(script.frames[4].captures, std::vector<std::filesystem::path>{"play/my shot.png"});
        QCOMPARE(script.lastFrame, 5);
    }

    void tabsCommentsAndMixedLineEndsAreLayout()
    {
        InputScript script = parse("# note\r\n\r\n\t2\ttext hé #1 \r\n3 scroll 0 1 # away\r4 quit");
        QCOMPARE(script.frames[2].events, (Events{{input::Typing{"hé #1"}}}));
        QCOMPARE(script.frames[3].events, (Events{{input::Scroll{0, 1}}}));
        QCOMPARE(script.lastFrame, 4);
    }

    void mistakesNameTheirLine_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("key a") << "expected a frame number, but found 'key'";
        QTest::newRow("99999999999 quit") << "expected a frame number, but found '99999999999'";
        QTest::newRow("0 quit") << "frames count from 1";
        QTest::newRow("4 quit") << "frame 4 comes after frame 5; frames must not go backwards";
        QTest::newRow("6") << "expected an action, but the line ends";
        QTest::newRow("6 key spcae") << "there is no key named 'spcae'; did you mean 'space'?";
        QTest::newRow("6 key Tab") << "there is no key named 'Tab'; did you mean 'tab'?";
        QTest::newRow("6 key anchor") << "there is no key named 'anchor'";
        QTest::newRow("6 key a held") << "expected 'down', 'up' or the end of the line, but found 'held'";
        QTest::newRow("6 mouse 3") << "expected a number for y, but the line ends";
        QTest::newRow("6 mouse nan 3") << "expected a number for x, but found 'nan'";
        QTest::newRow("6 pad leftTrigger 2") << "the trigger must be from 0 to 1, but is 2";
        QTest::newRow("6 quit now") << "expected the end of the line, but found 'now'";
        QTest::newRow("6 capture") << "expected a file name, but the line ends";
        QTest::newRow("6 touch 0 down 1 1") << "'touch' actions are not supported";
        QTest::newRow("6\u00A0quit") << "unexpected character U+00A0 (a non-breaking space); it cannot be "
                                        "seen: type a plain space in its place";
        QTest::newRow("6 mouse \u22123 4") << "unexpected character '\u2212' (U+2212); use a plain '-'";
        QTest::newRow("6 key a\x1B[0m") << "unexpected character U+001B; it cannot be seen: delete it";
        QTest::newRow("6 text caf\xE9") << "the byte 0xE9 is not UTF-8 text; save the file as UTF-8";
    }

    void mistakesNameTheirLine()
    {
        QFETCH(QString, message);
        try {
            parse(std::string("5 key a\r\n\r\n") + QTest::currentDataTag());
            QFAIL("The script was accepted.");
        } catch (const InputScriptError& error) {
            QCOMPARE(QString(error.what()), "play/run.txt:3: " + message);
        }
    }

    void missingFileIsAnError()
    {
        QVERIFY_THROWS_EXCEPTION(InputScriptError, readInputScript("no/such/script.txt"));
    }
};

TIDEPOOL_TEST(InputScriptTest)

} // namespace tidepool

#include "input_script_test.moc"
