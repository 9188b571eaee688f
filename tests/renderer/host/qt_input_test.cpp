#include "renderer/host/qt_input.h"
#include "tests/support/test.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace tidepool {

class QtInputTest : public QObject {
    Q_OBJECT

    using Events = std::vector<InputEvent>;

private slots:
    void keyIsKnownByItsPositionAndTextByTheLayout()
    {
        constexpr quint32 scanCodeOfW = 25;
        const QKeyEvent french(QEvent::KeyPress, Qt::Key_Z, {}, scanCodeOfW, 0, 0, "z");
        QCOMPARE(inputFromQt(french), (Events{{input::KeyChange{Key::W, true}}, {input::Typing{"z"}}}));
    }

    void syntheticKeysAreThoseOfAUsKeyboard()
    {
        QCOMPARE(inputFromQt(QKeyEvent(QEvent::KeyRelease, Qt::Key_7, {})),
                 (Events{{input::KeyChange{Key::Digit7, false}}}));
        QCOMPARE(inputFromQt(QKeyEvent(QEvent::KeyRelease, Qt::Key_7, Qt::KeypadModifier)),
                 (Events{{input::KeyChange{Key::Numpad7, false}}}));
    }

    void controlCharactersAreNotTyped()
    {
        QCOMPARE(inputFromQt(QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}, "\r")),
                 (Events{{input::KeyChange{Key::Enter, true}}}));
    }

    void repeatDoesNotReleaseTheKey()
    {
        QCOMPARE(inputFromQt(QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, "a", true)), Events{});
    }

    void secondClickOfADoubleClickIsAPress()
    {
        const QMouseEvent event(QEvent::MouseButtonDblClick, {3.5, 4}, {0, 0}, Qt::LeftButton, Qt::LeftButton,
                                {});
        QCOMPARE(inputFromQt(event),
                 (Events{{input::MouseMove{3.5, 4}}, {input::MouseChange{MouseButton::Left, true}}}));
    }

    void wheelCountsSteps()
    {
        const QWheelEvent event({1, 2}, {0, 0}, {}, {-120, 60}, {}, {}, Qt::NoScrollPhase, false);
        QCOMPARE(inputFromQt(event), (Events{{input::MouseMove{1, 2}}, {input::Scroll{1, 0.5}}}));
    }
};

TIDEPOOL_TEST(QtInputTest)

} // namespace tidepool

#include "qt_input_test.moc"
