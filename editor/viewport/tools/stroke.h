#pragma once

#include "editor/project/scene/placing.h"
#include "editor/viewport/tools/drag.h"

namespace tidepool {

/// Shows how a placeable would look at a place in the world.
void paintGhost(QPainter& painter, const Projection& projection, const Placeable& placeable,
                glm::dvec2 place);

/// Puts down one copy for a click, and for a drag one in each cell of the grid on the way.
class Stroke final : public Drag {
public:
    Stroke(const ToolContext& context, Placeable placeable, const Pointer& press);

    void follow(const Pointer& pointer) override;
    void finish() override;
    void paint(QPainter& painter) const override;

private:
    void enter(glm::dvec2 place);

    ToolContext m_context;
    Placeable m_placeable;
    WorldGrid m_grid;
    /// Where a mere click puts it.
    glm::vec2 m_clicked;
    glm::dvec2 m_last;
    std::vector<glm::vec2> m_cells;
};

} // namespace tidepool
