#pragma once

#include "editor/project/documents.h"
#include "editor/project/editing.h"
#include "editor/project/project.h"
#include "editor/project/running_game.h"
#include "editor/project/scene/entity_marks.h"
#include "editor/project/scene/entity_picking.h"
#include "editor/project/scene/open_scene.h"
#include "editor/project/scene/placing.h"
#include "editor/project/scene/scene_commands.h"
#include "editor/project/selection.h"

namespace tidepool {

class PlayEditing;
class WatchList;

/// All that the panels share. They know this, and not each other.
class Workspace final : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::filesystem::path path);
    ~Workspace() override;

    Documents& documents() { return m_documents; }
    /// Valid until the text changes.
    const authoring::SceneReader& reader() const { return m_documents.reader(); }
    Project& project() { return m_project; }
    RunningGame& game() { return m_game; }
    Selection& selection() { return m_selection; }
    OpenScene& scene() { return m_scene; }
    Editing& editing() { return m_editing; }
    PlayEditing& playEditing() { return *m_playEditing; }
    Placing& placing() { return m_placing; }
    EntityMarks& marks() { return m_marks; }
    SceneCommands& commands() { return m_commands; }
    EntityPicking& picking() { return m_picking; }
    WatchList& watches() { return *m_watches; }

    /// The game's fault, then the compiler's errors, then its warnings.
    std::vector<Finding> findings() const;
    /// Asks for a place in the code to be shown.
    void reveal(const SourceLink& link);
    /// Reveals a line and marks it as where the game is paused, until it plays or stops.
    void showPausedAt(const SourceLink& link, const QString& message);
    void clearPausedLine() { showPausedAt({}, {}); }
    /// Its link is nowhere if there is none.
    const PausedLine& pausedLine() const { return m_pausedLine; }
    /// Tells the user why something was not done, in a sentence.
    void tell(const QString& sentence) { emit told(sentence); }

signals:
    void told(const QString& sentence);
    void findingsChanged();
    void revealed(const tidepool::SourceLink& link);
    void pausedLineChanged();

private:
    PausedLine m_pausedLine;
    Documents m_documents;
    Project m_project{m_documents};
    RunningGame m_game{m_project};
    Selection m_selection;
    EntityPicking m_picking;
    OpenScene m_scene{m_documents, m_project, m_game, m_selection};
    EntityMarks m_marks{m_documents.game()};
    Editing m_editing{m_documents, m_selection, m_scene, m_marks};
    std::unique_ptr<PlayEditing> m_playEditing;
    Placing m_placing{*this};
    SceneCommands m_commands{*this};
    WatchList* m_watches;
};

} // namespace tidepool
