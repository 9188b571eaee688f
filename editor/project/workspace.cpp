#include "editor/project/workspace.h"

#include "editor/project/play/live_commands.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/reloading.h"
#include "editor/project/scene/spawned_selection.h"
#include "editor/project/watching/watch_list.h"

#include <algorithm>

namespace tidepool {

Workspace::Workspace(std::filesystem::path path)
    : m_documents(std::move(path)),
      m_playEditing(std::make_unique<PlayEditing>(*this)),
      m_watches(new WatchList(*this))
{
    connect(&m_project, &Project::compiled, this, &Workspace::findingsChanged);
    connect(&m_game, &RunningGame::faultChanged, this, &Workspace::findingsChanged);
    connect(&m_editing, &Editing::refused, this, &Workspace::told);
    connect(&m_editing, &Editing::edited, &m_scene, &OpenScene::patchPreview);
    connect(&m_game, &RunningGame::stateChanged, this, [this] {
        if (m_game.state() == PlayState::Playing || m_game.state() == PlayState::Stopped)
            clearPausedLine();
    });
    connect(&m_game, &RunningGame::reloaded, this, &Workspace::clearPausedLine);
    connect(&m_game, &RunningGame::faultChanged, this, [this] {
        if (const std::optional<Finding>& fault = m_game.fault(); !fault)
            clearPausedLine();
        else if (m_game.state() == PlayState::Faulted)
            showPausedAt(fault->link(), QString::fromStdString(fault->diagnostic.message));
    });

    reloadOnSave(m_documents, m_project, m_game);
    keepSpawnedSelected(m_game, m_selection);
    const auto inspectSelected = [this] {
        const std::optional<EntityRef> current = m_scene.entityOf(m_selection.current());
        std::vector<EntityRef> others;
        if (m_game.state() != PlayState::Stopped && m_selection.items().size() <= RunningGame::mostInspected)
            others = liveEntitiesOf(*this, m_selection.items());
        std::erase(others, current);
        m_game.inspect(current, std::move(others));
    };
    connect(&m_selection, &Selection::changed, this, inspectSelected);
    connect(&m_game, &RunningGame::updated, this, inspectSelected);
}

Workspace::~Workspace() = default;

std::vector<Finding> Workspace::findings() const
{
    std::vector<Finding> all = m_project.findings();
    std::ranges::stable_partition(all, &Finding::isError);
    if (const std::optional<Finding>& fault = m_game.fault())
        all.insert(all.begin(), *fault);
    return all;
}

void Workspace::showPausedAt(const SourceLink& link, const QString& message)
{
    m_pausedLine = {link, message};
    reveal(link);
    emit pausedLineChanged();
}

void Workspace::reveal(const SourceLink& link)
{
    // A copy, since showing the code may refresh the panel that holds the link.
    if (link.isSomewhere())
        emit revealed(SourceLink(link));
}

} // namespace tidepool
