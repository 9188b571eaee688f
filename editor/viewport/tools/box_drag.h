#pragma once

#include "editor/viewport/tools/drag.h"

namespace tidepool {

/// Selects what a box touches, apart from what it began on. With Shift or Ctrl it adds to the selection.
class BoxDrag final : public Drag {
public:
    BoxDrag(const ToolContext& context, const Pointer& press);

    void follow(const Pointer& pointer) override;
    void finish() override;
    void paint(QPainter& painter) const override;
    std::span<const Selectable> touched() const override { return m_touched; }

private:
    ToolContext m_context;
    /// In the world, so that it stays through a zoom.
    glm::dvec2 m_corner;
    bool m_adds;
    std::vector<Selectable> m_backdrop;
    QRectF m_box;
    std::vector<Selectable> m_touched;
};

} // namespace tidepool
