#include "editor/project/workspace.h"

#include <algorithm>

namespace tidepool {

Workspace::Workspace(std::filesystem::path path) : m_project(std::move(path))
{
    connect(&m_project, &Project::compiled, this, &Workspace::findingsChanged);
    connect(&m_game, &RunningGame::faultChanged, this, &Workspace::findingsChanged);
    connect(&m_selection, &Selection::changed, this, [this] { m_game.inspect(m_selection.entity()); });
}

std::vector<Finding> Workspace::findings() const
{
    std::vector<Finding> all = m_project.findings();
    std::ranges::stable_partition(all, &Finding::isError);
    if (const std::optional<Finding>& fault = m_game.fault())
        all.insert(all.begin(), *fault);
    return all;
}

void Workspace::reveal(const SourceLink& link)
{
    if (link.isSomewhere())
        emit revealed(link);
}

} // namespace tidepool
