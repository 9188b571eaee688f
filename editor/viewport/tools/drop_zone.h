#pragma once

#include "editor/project/scene/placing.h"
#include "editor/viewport/tools/drag.h"

class QDropEvent;
class QEvent;

namespace tidepool {

/// Takes what is dragged in from the palette or from another program, and shows it on its way.
class DropZone {
public:
    explicit DropZone(const ToolContext& context) : m_context(context) {}

    /// Returns whether it is an event of such a drag.
    bool handle(QEvent& event);
    void paint(QPainter& painter) const;

private:
    void follow(QDropEvent& event);
    /// Several go side by side.
    std::vector<glm::vec2> places() const;

    ToolContext m_context;
    std::vector<Placeable> m_offered;
    Pointer m_pointer;
};

} // namespace tidepool
