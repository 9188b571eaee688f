#pragma once

#include "editor/viewport/tools/drag.h"
#include "editor/viewport/tools/movables.h"

namespace tidepool {

/// Moves entities by the arrow keys. All that one press does, however long it lasts, is one step.
class Nudge {
public:
    Nudge(const ToolContext& context, const Movables& movables);

    /// On the screen; nothing for any other key.
    static std::optional<QPointF> directionOf(int key);
    /// By about a pixel, or by a cell of the grid.
    void push(QPointF direction, bool byCell);

private:
    ToolContext m_context;
    Movables m_movables;
    Movables::Gesture m_gesture;
    Motion m_motion;
};

} // namespace tidepool
