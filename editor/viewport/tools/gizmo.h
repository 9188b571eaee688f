#pragma once

#include "editor/viewport/tools/tool_settings.h"

#include <QPointF>

#include <array>
#include <optional>

class QPainter;

namespace tidepool {

/// The handles of one tool. It lies in logical pixels, so it has the same size at any zoom.
class Gizmo {
public:
    /// `Both` is the square in the middle, or the ring that rotates.
    enum class Handle : std::uint8_t { X, Y, Both };
    /// From the middle to the end of an arm, or to the ring.
    static constexpr double reach = 72;

    /// The axes are one pixel long.
    Gizmo(Tool tool, QPointF origin, const std::array<QPointF, 2>& axes)
        : m_tool(tool), m_origin(origin), m_axes(axes)
    {}

    std::optional<Handle> handleAt(QPointF pixel) const;
    void paint(QPainter& painter, std::optional<Handle> lit) const;

private:
    void paintArm(QPainter& painter, std::size_t axis, bool isLit) const;
    void paintMiddle(QPainter& painter, bool isLit) const;
    void paintRing(QPainter& painter, bool isLit) const;

    Tool m_tool;
    QPointF m_origin;
    std::array<QPointF, 2> m_axes;
};

} // namespace tidepool
