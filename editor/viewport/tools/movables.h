#pragma once

#include "core/runtime/inspection/survey.h"
#include "editor/project/editing.h"
#include "editor/project/play/play_editing.h"
#include "editor/viewport/tools/motion.h"

namespace tidepool {

class Workspace;

/// The selected entities that a gizmo acts on, as they stand now, and how a Motion changes their text,
/// or the game while that plays.
///
/// That leaves out those with no place, those that are locked or hidden, and those that go along with
/// a selected ancestor.
class Movables {
public:
    using Gesture = std::variant<Editing::Gesture, PlayEditing::Gesture>;

    explicit Movables(Workspace& workspace);

    bool isEmpty() const { return count() == 0; }
    /// "Ball", or "3 entities".
    const QString& name() const { return m_name; }
    /// In the middle of their places.
    glm::dvec2 center() const { return (glm::dvec2(m_area.min) + glm::dvec2(m_area.max)) / 2.0; }
    // Of the one that was selected last: its place, and where its x axis points.
    glm::dvec2 pivot() const { return m_pivot; }
    glm::dvec2 axis() const { return m_axis; }

    /// `verb` is such as "Move".
    Gesture begin(const QString& verb) const;
    /// One try at a gesture. Returns false if it was refused, which is announced.
    bool apply(const Motion& motion, Gesture& gesture) const;

private:
    struct Spawned {
        Survey::Spot spot;
        std::size_t runs = 0;
    };

    std::size_t count() const { return m_authored.size() + m_spawned.size() + m_live.size(); }
    void addAuthored(const authoring::EntityPath& path);
    void addSpawned(EntityRef entity);
    void addLive();
    void countRuns();
    void rewriteSpawns(authoring::SceneWriter& writer, const Motion& motion) const;
    void previewSpawned(const Motion& motion) const;

    Workspace& m_workspace;
    /// What the spots point into.
    std::shared_ptr<const Program> m_program;
    std::vector<authoring::EntityPath> m_authored;
    std::vector<Spawned> m_spawned;
    /// All of them, while the game plays.
    std::vector<EntityRef> m_live;
    QString m_name;
    Bounds m_area;
    glm::dvec2 m_pivot{0};
    glm::dvec2 m_axis{1, 0};
};

} // namespace tidepool
