#include "core/runtime/input/input_state.h"
#include "tests/support/test.h"

namespace tidepool {

class InputStateTest : public QObject {
    Q_OBJECT

    using Button = Devices::Button;
    static constexpr Button idle{};
    static constexpr Button pushed{.pressed = true, .down = true};
    static constexpr Button held{.pressed = true};
    static constexpr Button released{.up = true};

    static InputEvent key(Key key, bool isDown) { return {input::KeyChange{key, isDown}}; }
    static InputEvent left(bool isDown) { return {input::MouseChange{MouseButton::Left, isDown}}; }
    static InputEvent mouse(float x, float y) { return {input::MouseMove{x, y}}; }

    const Devices& frame(const std::vector<InputEvent>& events = {})
    {
        m_input.beginFrame(events, m_claims, 100);
        return m_input.frame();
    }

    InputState m_input;
    InputClaims m_claims;

private slots:
    void init()
    {
        m_input = {};
        m_claims = {};
    }

    void edgesLastOneFrame()
    {
        QCOMPARE(frame({key(Key::W, true)})[Key::W], pushed);
        QCOMPARE(frame()[Key::W], held);
        QCOMPARE(frame({key(Key::W, false)})[Key::W], released);
        QCOMPARE(frame()[Key::W], idle);
    }

    void repeatIsNoNewPush()
    {
        frame({key(Key::W, true)});
        QCOMPARE(frame({key(Key::W, true)})[Key::W], held);
    }

    void tapWithinAFrameReachesTheFrameAndOneTick()
    {
        QCOMPARE(frame({key(Key::X, true), key(Key::X, false)})[Key::X], (Button{false, true, true}));
        frame();
        QCOMPARE(m_input.takeSample()[Key::X], (Button{true, true, true}));
        QCOMPARE(m_input.takeSample()[Key::X], idle);
    }

    void laterTicksOfAFrameSeeOnlyWhatIsHeld()
    {
        frame({mouse(0, 0), mouse(4, 0), left(true)});
        QCOMPARE(m_input.takeSample().pointer.press, pushed);
        const Devices second = m_input.takeSample();
        QCOMPARE(second.pointer.press, held);
        QCOMPARE(second.pointer.delta, Float2(0));
        QCOMPARE(second.pointer.position, Float2(4, 100));
    }

    void pressOfOneFrameLastsOneTick()
    {
        frame({key(Key::X, true)});
        QCOMPARE(m_input.takeSample()[Key::X], pushed);
        frame({key(Key::X, false)});
        QCOMPARE(m_input.takeSample()[Key::X], released);
    }

    void motionAddsUpUntilATickWithYUp()
    {
        frame({mouse(10, 10), {input::Scroll{0, 1}}});
        QCOMPARE(frame({mouse(13, 20), {input::Scroll{0, 2}}}).mouse.delta, Float2(3, -10));
        QCOMPARE(frame({mouse(14, 20)}).mouse.position, Float2(14, 80));
        const Devices sample = m_input.takeSample();
        QCOMPARE(sample.mouse.delta, Float2(4, -10));
        QCOMPARE(sample.mouse.scroll, Float2(0, 3));
    }

    void comingBackInIsNoMotion()
    {
        QCOMPARE(frame({mouse(1, 1), {input::MouseLeave{}}, mouse(90, 90)}).mouse.delta, Float2(0));
    }

    void tapsFromBeforeAMatchAreDropped()
    {
        frame({key(Key::X, true), key(Key::X, false)});
        m_input.dropSample();
        frame();
        QCOMPARE(m_input.takeSample()[Key::X], idle);
    }

    void losingFocusReleasesEverything()
    {
        frame({key(Key::W, true),
               left(true),
               {input::PadChange{PadButton::South, true}},
               {input::PadMove{PadAxis::LeftX, 1}}});
        const Devices& devices = frame({{input::FocusLoss{}}});
        QCOMPARE(devices[Key::W], released);
        QCOMPARE(devices[MouseButton::Left], released);
        QCOMPARE(devices[PadButton::South], released);
        QCOMPARE(devices[PadAxis::LeftX], 0.0F);
    }

    void longTypingIsSpreadOverFramesAndNeverSampled()
    {
        const std::string first = std::string(31, 'a') + "é";
        QCOMPARE(frame({{input::Typing{first + "z"}}}).keyboard.text.view(), first);
        QCOMPARE(m_input.takeSample().keyboard.text.length(), 0);
        QCOMPARE(frame().keyboard.text.view(), "z");
        QCOMPARE(frame().keyboard.text.length(), 0);
    }

    void pressOnTheGuiStaysHiddenUntilItsRelease()
    {
        m_claims.places = {{{0, 0}, {20, 20}}};
        const Devices& devices = frame({mouse(5, 5), left(true), {input::Scroll{0, 1}}, mouse(50, 50)});
        QCOMPARE(devices.pointer.press, idle);
        QCOMPARE(devices.mouse.scroll, Float2(0));
        QCOMPARE(devices.pointer.position, Float2(50, 50));
        QCOMPARE(frame({left(false)}).pointer.press, idle);
        QCOMPARE(m_input.takeSample().pointer.press, idle);
        QCOMPARE(frame({left(true)}).pointer.press, pushed);
    }

    void dragOntoTheGuiIsHiddenButStillEnds()
    {
        m_claims.places = {{{0, 0}, {20, 20}}};
        QCOMPARE(frame({mouse(50, 50), left(true)}).pointer.press, pushed);
        QCOMPARE(frame({mouse(5, 5)}).pointer.press, idle);
        QCOMPARE(frame({left(false)}).pointer.press, released);
    }

    void keyThatTheGuiTookStaysHiddenAfterTheWidgetIsGone()
    {
        m_claims.hasFocus = true;
        const Devices& devices =
            frame({key(Key::Enter, true), {input::Typing{"a"}}, {input::PadMove{PadAxis::LeftX, 1}}});
        QCOMPARE(devices.keyboard.text.length(), 0);
        QCOMPARE(devices[PadAxis::LeftX], 0.0F);
        m_claims.hasFocus = false;
        QCOMPARE(frame()[Key::Enter], idle);
        QCOMPARE(frame({key(Key::Enter, false)})[Key::Enter], idle);
    }

    void modalHidesMotionButNotThePosition()
    {
        m_claims.isModal = true;
        const Devices& devices = frame({mouse(1, 1), mouse(30, 40), left(true), key(Key::A, true)});
        QCOMPARE(devices.pointer.delta, Float2(0));
        QCOMPARE(devices.pointer.position, Float2(30, 60));
        QCOMPARE(devices.pointer.press, idle);
        QCOMPARE(devices[Key::A], idle);
    }
};

TIDEPOOL_TEST(InputStateTest)

} // namespace tidepool

#include "input_state_test.moc"
