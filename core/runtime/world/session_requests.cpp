#include "core/runtime/world/session_requests.h"

namespace tidepool {

bool SessionRequests::send(Command command)
{
    if (m_keptCommands && m_commands.size() >= *m_keptCommands)
        return true;
    if (m_commands.size() >= commandLimit)
        return false;
    m_commands.push_back(std::move(command));
    return true;
}

void SessionRequests::takeCommands(std::vector<Command>& commands)
{
    commands.clear();
    while (!m_commands.empty() && commands.size() < commandsPerTick) {
        commands.push_back(std::move(m_commands.front()));
        m_commands.pop_front();
    }
}

} // namespace tidepool
