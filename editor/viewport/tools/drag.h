#pragma once

#include "editor/viewport/sight.h"
#include "editor/viewport/tools/tool_settings.h"
#include "editor/viewport/world_grid.h"

class QPainter;
class QWidget;

namespace tidepool {

struct Pointer {
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
};

/// What every tool works with.
struct ToolContext {
    Workspace& workspace;
    const Sight& sight;
    const ToolSettings& settings;
    QWidget& view;

    WorldGrid grid() const { return {sight.projection(), settings.cell}; }
    bool snaps(const Pointer& pointer) const
    {
        return settings.snaps != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    /// Where in the world something that is put down there goes.
    glm::dvec2 placeAt(const Pointer& pointer) const
    {
        const glm::dvec2 place = sight.projection().toWorld(pointer.pixel);
        return snaps(pointer) ? grid().snapped(place) : sight.projection().rounded(place);
    }
};

/// What happens from the press of a mouse button to its release.
class Drag {
public:
    virtual ~Drag() = default;

    /// The mouse moved, or other keys are held.
    virtual void follow(const Pointer& pointer) = 0;
    /// It ends with one of these two.
    virtual void finish() {}
    virtual void abort() {}
    virtual void paint(QPainter&) const {}
    /// What it would select if it ended now.
    virtual std::span<const Selectable> touched() const { return {}; }
};

} // namespace tidepool
