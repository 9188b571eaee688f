#include "core/runtime/draw/canvas.h"
#include "renderer/gui/game_gui.h"
#include "tests/support/test.h"

#include <future>
#include <limits>
#include <random>

namespace tidepool {

namespace {

/// Works a GUI with random input, unfit values, and blocks that do not pair up.
class GuiMonkey {
public:
    explicit GuiMonkey(unsigned seed) : m_random(seed) {}

    /// Returns a line for each time that a widget answered.
    std::string play(int frames)
    {
        for (int frame = 0; frame < frames; ++frame) {
            const std::vector<InputEvent> events = someEvents();
            m_canvas.begin({chance(50) ? 0 : 400, 300});
            m_gui->beginFrame({.canvas = m_canvas, .dt = chance(20) ? oddNumber() : 0.02F, .events = events});
            for (int site = 0; site < 12; ++site) {
                if (chance(100))
                    disturb();
                else if (show(site))
                    m_answers += std::to_string(site) + m_text + '\n';
            }
            if (!chance(50))
                m_gui->endFrame();
            m_canvas.finish();
        }
        return m_answers;
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    bool chance(std::size_t oneIn) { return below(oneIn) == 0; }

    float oddNumber()
    {
        using Limits = std::numeric_limits<float>;
        constexpr float numbers[] = {
            0, -7, 1e-30F, 30, Limits::max(), -Limits::infinity(), Limits::quiet_NaN()};
        return numbers[below(std::size(numbers))];
    }
    Rect oddRect() { return {oddNumber(), oddNumber(), oddNumber(), oddNumber()}; }

    InputEvent someEvent()
    {
        constexpr Key keys[] = {Key::Tab,       Key::Enter,    Key::Escape,    Key::LeftArrow, Key::DownArrow,
                                Key::Backspace, Key::LeftCtrl, Key::LeftShift, Key::A,         Key::X,
                                Key::V,         Key::Z,        Key::Y};
        switch (below(6)) {
        case 0: return {input::MouseMove{static_cast<float>(below(300)), static_cast<float>(below(300))}};
        case 1: return {input::MouseChange{MouseButton::Left, chance(2)}};
        case 2: return {input::Typing{chance(9) ? std::string(300, '1') : "2\xF0\x9F\x98\x80"}};
        case 3: return chance(9) ? InputEvent{input::FocusLoss{}} : InputEvent{input::MouseLeave{}};
        default: return {input::KeyChange{keys[below(std::size(keys))], chance(2)}};
        }
    }

    std::vector<InputEvent> someEvents()
    {
        std::vector<InputEvent> events;
        for (std::size_t count = below(5); count > 0; --count)
            events.push_back(someEvent());
        return events;
    }

    bool show(int site)
    {
        const WidgetCall call{CallSite(site), chance(200) ? std::optional(oddRect()) : std::nullopt};
        const std::string_view label = site < 6 ? "" : "##%s\n";
        const float limit = oddNumber();
        switch (site % 6) {
        case 0: return m_gui->button(call, label);
        case 1: return m_gui->slider(call, label, m_number, limit, oddNumber());
        case 2:
            return m_gui->slider(call, label, m_count, std::numeric_limits<int>::max(),
                                 std::numeric_limits<int>::min());
        case 3: return m_gui->field(call, label, m_text).changed;
        case 4: return m_gui->field(call, label, m_number).entered;
        default: return m_gui->toggle(call, label, m_isOn);
        }
    }

    void disturb()
    {
        Float2 offset = oddRect().position();
        switch (below(11)) {
        case 0: m_gui->beginArea({}, oddRect()); break;
        case 1: m_gui->beginModal({}, Anchor(99)); break;
        case 2: m_gui->beginGroup({}, LayoutDirection::Row); break;
        case 3: m_gui->endContainer(); break;
        case 4: m_gui->beginDisabled(true); break;
        case 5: m_gui->space(oddNumber()); break;
        case 6:
            m_gui->setTheme({.transition = oddNumber(), .textSize = oddNumber(), .spacing = oddNumber()});
            break;
        case 7: m_text = std::string(below(6000), '\n'); break;
        case 8: m_gui->beginScroll({}, chance(2) ? oddRect() : Rect{0, 0, 200, 90}, offset); break;
        case 9: m_gui->endScroll(offset); break;
        default: m_number = oddNumber(); break;
        }
    }

    std::mt19937 m_random;
    Canvas m_canvas;
    std::unique_ptr<Gui> m_gui = makeGameGui();
    std::string m_answers;
    std::string m_text;
    float m_number = 0;
    int m_count = 0;
    bool m_isOn = false;
};

} // namespace

class GuiMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// An assert of ImGui's would end the program, and shared state would change the answers.
    void guisOnTwoThreadsSurviveAndAnswerAsOneAloneDoes()
    {
        const auto play = [] { return GuiMonkey(1).play(2000); };
        const std::string alone = play();
        QVERIFY(alone.find("2\xF0\x9F\x98\x80") != std::string::npos);

        std::future<std::string> beside = std::async(std::launch::async, play);
        QVERIFY(play() == alone);
        QVERIFY(beside.get() == alone);
    }
};

TIDEPOOL_TEST(GuiMonkeyTest)

} // namespace tidepool

#include "monkey_test.moc"
