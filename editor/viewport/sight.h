#pragma once

#include "core/runtime/inspection/survey.h"
#include "editor/project/selection.h"
#include "editor/viewport/projection.h"

#include <map>

namespace tidepool {

class Workspace;

/// What the viewport shows of the game's latest report, and which entity is where in it.
class Sight {
public:
    /// Stands for an entity that has a place and draws nothing.
    struct Marker {
        EntityRef entity;
        QPointF pixel;
    };
    static constexpr double markerRadius = 7;

    explicit Sight(Workspace& workspace);

    /// Takes in the latest report, and which entities are hidden. See GameView::shrinkage().
    void refresh(float shrinkage);

    /// Without the hidden entities. Never null.
    const std::shared_ptr<const DrawList>& picture() const { return m_picture; }
    const Survey& survey() const { return *m_survey; }
    /// The one that the survey is of. Null before the first.
    const std::shared_ptr<const Program>& program() const { return m_program; }
    const Projection& projection() const { return m_projection; }
    /// The picture is in pixels of the game's screen, and all else here in the viewport's.
    float shrinkage() const { return m_shrinkage; }
    /// Those on the screen. Of a crowd, only as many as can be told apart.
    const std::vector<Marker>& markers() const { return m_markers; }
    bool isHidden(EntityRef entity) const { return m_hidden.contains(entity); }

    /// What a click can select, topmost first. A prefab's instance comes before its part.
    std::vector<Selectable> itemsAt(QPointF pixel) const;
    /// The topmost of those, unless that is the backdrop.
    std::optional<Selectable> entityAt(QPointF pixel) const;
    /// Whether it is a scene, which draws what lies behind all else.
    bool isBackdrop(const Selectable& item) const;
    /// What a box can select.
    std::vector<Selectable> itemsIn(const QRectF& box) const;
    /// Those that are alive, and all under them.
    std::set<EntityRef> familiesOf(std::span<const Selectable> items) const;
    /// Around all that each of them draws, for those that draw.
    std::map<EntityRef, QRectF> boxesOf(const std::set<EntityRef>& entities) const;
    /// In the world, around their places and all that they draw. Nothing if they have neither.
    std::optional<Bounds> areaOf(const std::set<EntityRef>& entities) const;

private:
    void findMarkers();
    bool isLocked(const Selectable& item) const;
    /// The outermost instance that it comes with, or else the item itself.
    Selectable wholeOf(Selectable item) const;

    Workspace& m_workspace;
    std::shared_ptr<const DrawList> m_picture;
    std::shared_ptr<const Survey> m_survey;
    std::shared_ptr<const Program> m_program;
    float m_shrinkage = 1;
    Projection m_projection;
    std::set<EntityRef> m_hidden;
    std::vector<Marker> m_markers;
};

} // namespace tidepool
