#pragma once

#include "core/runtime/inspection/survey.h"
#include "editor/project/editing.h"
#include "editor/viewport/tools/motion.h"

namespace tidepool {

class Workspace;

/// The selected entities that a gizmo acts on, as they stand now, and how a Motion changes their text.
///
/// That leaves out those with no place, those that are locked or hidden, and those that go along with
/// a selected ancestor. There are none while the game plays.
class Movables {
public:
    explicit Movables(Workspace& workspace);

    bool isEmpty() const { return m_authored.empty() && m_spawned.empty(); }
    /// "Ball", or "3 entities".
    const QString& name() const { return m_name; }
    /// In the middle of their places.
    glm::dvec2 center() const { return (glm::dvec2(m_area.min) + glm::dvec2(m_area.max)) / 2.0; }
    // Of the one that was selected last: its place, and where its x axis points.
    glm::dvec2 pivot() const { return m_pivot; }
    glm::dvec2 axis() const { return m_axis; }

    /// One try at a gesture. Returns false if it was refused, which is announced.
    bool apply(const Motion& motion, Editing::Gesture& gesture) const;

private:
    struct Spawned {
        Survey::Spot spot;
        std::size_t runs = 0;
    };

    void addAuthored(const authoring::EntityPath& path);
    void addSpawned(EntityRef entity);
    void countRuns();
    void rewriteSpawns(authoring::SceneWriter& writer, const Motion& motion) const;
    void previewSpawned(const Motion& motion) const;

    Workspace& m_workspace;
    /// What the spots point into.
    std::shared_ptr<const Program> m_program;
    std::vector<authoring::EntityPath> m_authored;
    std::vector<Spawned> m_spawned;
    QString m_name;
    Bounds m_area;
    glm::dvec2 m_pivot{0};
    glm::dvec2 m_axis{1, 0};
};

} // namespace tidepool
