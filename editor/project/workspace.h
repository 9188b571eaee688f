#pragma once

#include "editor/project/project.h"
#include "editor/project/running_game.h"
#include "editor/project/selection.h"

namespace tidepool {

/// All that the panels share. They know this, and not each other.
class Workspace final : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::filesystem::path path);

    Project& project() { return m_project; }
    RunningGame& game() { return m_game; }
    Selection& selection() { return m_selection; }

    /// The game's fault, then the compiler's errors, then its warnings.
    std::vector<Finding> findings() const;
    /// Asks for a place in the code to be shown.
    void reveal(const SourceLink& link);

signals:
    void findingsChanged();
    void revealed(const tidepool::SourceLink& link);

private:
    Project m_project;
    RunningGame m_game{m_project};
    Selection m_selection;
};

} // namespace tidepool
