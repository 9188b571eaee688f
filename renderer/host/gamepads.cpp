#include "renderer/host/gamepads.h"

#include "renderer/host/sdl.h"

#include <SDL.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <future>

namespace tidepool {

namespace {

/// In the order of PadButton.
constexpr std::array<SDL_GameControllerButton, padButtonCount> sdlButtons{
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

/// SDL keeps a gamepad open until it is unplugged.
std::vector<SDL_GameController*> pluggedInPads()
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which);
        else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
    std::vector<SDL_GameController*> pads;
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)))
            pads.push_back(pad);
    }
    return pads;
}

float readAxis(SDL_GameController* pad, SDL_GameControllerAxis axis)
{
    return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

/// With y up. A stick at rest is seldom quite centred, so the middle reads as zero.
glm::vec2 readStick(SDL_GameController* pad, SDL_GameControllerAxis x, SDL_GameControllerAxis y)
{
    constexpr float deadZone = 0.15F;
    const glm::vec2 stick(readAxis(pad, x), 0 - readAxis(pad, y));
    const float tilt = glm::length(stick);
    if (tilt <= deadZone)
        return {0, 0};
    return stick / tilt * std::min((tilt - deadZone) / (1 - deadZone), 1.0F);
}

/// In the order of PadAxis.
std::array<float, padAxisCount> readAxes(SDL_GameController* pad)
{
    const glm::vec2 left = readStick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const glm::vec2 right = readStick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    return {left.x,
            left.y,
            right.x,
            right.y,
            readAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
            readAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
}

} // namespace

bool Gamepads::isReady()
{
    static const std::shared_future<bool> start =
        std::async(std::launch::async, startSdl, SDL_INIT_GAMECONTROLLER);
    return start.wait_for(std::chrono::seconds(0)) == std::future_status::ready && start.get();
}

std::vector<InputEvent> Gamepads::poll()
{
    const State state = read();
    std::vector<InputEvent> events;
    if (state.isConnected != m_reported.isConnected)
        events.push_back({input::PadConnection{state.isConnected}});
    for (std::size_t i = 0; i < padButtonCount; ++i) {
        if (state.buttons[i] != m_reported.buttons[i])
            events.push_back({input::PadChange{PadButton(i), state.buttons[i]}});
    }
    for (std::size_t i = 0; i < padAxisCount; ++i) {
        if (state.axes[i] != m_reported.axes[i])
            events.push_back({input::PadMove{PadAxis(i), state.axes[i]}});
    }
    m_reported = state;
    return events;
}

Gamepads::State Gamepads::read()
{
    State state;
    if (!isReady())
        return state;
    for (SDL_GameController* pad : pluggedInPads()) {
        state.isConnected = true;
        for (std::size_t i = 0; i < padButtonCount; ++i)
            state.buttons[i] |= SDL_GameControllerGetButton(pad, sdlButtons[i]) != 0;
        const std::array<float, padAxisCount> axes = readAxes(pad);
        for (std::size_t i = 0; i < padAxisCount; ++i)
            state.axes[i] = std::clamp(state.axes[i] + axes[i], -1.0F, 1.0F);
    }
    return state;
}

} // namespace tidepool
