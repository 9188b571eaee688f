#include "renderer/host/gamepads.h"
#include "tests/support/test.h"

#include <SDL.h>

#include <algorithm>

namespace tidepool {

class GamepadsTest : public QObject {
    Q_OBJECT

    bool hasHeard(const InputEvent& event)
    {
        std::ranges::copy(m_gamepads.poll(), std::back_inserter(m_heard));
        return std::ranges::find(m_heard, event) != m_heard.end();
    }

    Gamepads m_gamepads;
    std::vector<InputEvent> m_heard;

private slots:
    void virtualPadIsReadWithYUpUntilItIsUnplugged()
    {
        QTRY_VERIFY(Gamepads::isReady());
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        QTRY_VERIFY(hasHeard({input::PadConnection{true}}));

        SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
        QTRY_VERIFY(hasHeard({input::PadChange{PadButton::East, true}}));
        QVERIFY(hasHeard({input::PadMove{PadAxis::LeftY, 1}}));

        SDL_JoystickDetachVirtual(index);
        QTRY_VERIFY(hasHeard({input::PadChange{PadButton::East, false}}));
    }
};

TIDEPOOL_TEST(GamepadsTest)

} // namespace tidepool

#include "gamepads_test.moc"
