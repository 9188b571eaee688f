#pragma once

#include "editor/project/editing.h"
#include "editor/project/scene/scene_instance.h"

namespace tidepool {

class Project;
class RunningGame;

/// The scene or prefab that is being edited, and how its text relates to the game on show.
class OpenScene final : public QObject {
    Q_OBJECT

public:
    OpenScene(Documents& documents, Project& project, RunningGame& game, Selection& selection);

    /// The qualified name of a prefab, or of a `scene` of the code. Empty if the game has neither.
    const std::string& name() const { return m_name; }
    /// The one that the game starts in.
    std::string startScene() const;
    /// Does nothing for a name that the game lacks.
    void open(const std::string& name);

    /// The root of the prefab that holds its entities. Nothing for a `scene` of the code in which none
    /// has been placed yet.
    std::optional<authoring::EntityPath> root() const;
    /// The same, made if need be. Call it in an Edit of its own, before those that place entities.
    authoring::EntityPath requireRoot(authoring::SceneWriter& writer) const;

    /// In the game's latest report. A path has none until the preview has caught up with it.
    std::optional<EntityRef> entityOf(const Selectable& item) const;
    /// Its path if the open scene has it, or else the handle itself.
    Selectable itemOf(EntityRef entity) const;
    /// What is no handle stays as it is.
    Selectable itemOf(const Selectable& item) const;

    /// Gives the preview the values that the text now has, long before a compilation could.
    void patchPreview(const std::set<authoring::EditedComponent>& components);

signals:
    /// Another scene is open.
    void changed();

private:
    bool exists(const std::string& name) const;
    void setName(const std::string& name);
    void followGame();
    const SceneInstance& instance() const;

    Documents& m_documents;
    Project& m_project;
    RunningGame& m_game;
    Selection& m_selection;
    std::string m_name;
    /// Until the game first compiles, its start scene is not known.
    bool m_isGuess = true;
    mutable SceneInstance m_instance;
};

} // namespace tidepool
