#pragma once

#include "renderer/host/windowless_host.h"

#include <QImage>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace tidepool {

/// An example game, played by a test. Throws if the game has a diagnostic or a fault.
class Playthrough {
public:
    /// `warnings` counts those that it has on purpose.
    Playthrough(const std::string& example, GameOptions options, std::size_t warnings = 0);

    /// Plays the script of the example's name, and returns the picture of its last frame.
    QImage playScript();
    /// Plays another script.
    QImage play(InputScript script);
    /// Goes on with the devices as the script left them, and with no views.
    void runTicks(int count);

    Game& game() { return m_host.game(); }
    /// As in a dump.
    nlohmann::json singleton(const std::string& name);
    /// The component's value on each entity that has it.
    std::vector<nlohmann::json> all(const std::string& component);

private:
    void throwIfFaulted();

    std::string m_example;
    WindowlessHost m_host;
};

} // namespace tidepool
