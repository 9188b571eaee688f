#pragma once

#include "editor/viewport/tools/drag.h"

namespace tidepool {

/// Pulls an arrow from each source, and links them to the entity that it ends on.
class LinkDrag final : public Drag {
public:
    /// If `grabbed` is selected, the rest of the selection is linked too.
    LinkDrag(const ToolContext& context, const Selectable& grabbed);

    void follow(const Pointer& pointer) override;
    void finish() override;
    void paint(QPainter& painter) const override;
    std::span<const Selectable> touched() const override { return m_target; }

private:
    /// Works out which relationships could link the sources to the target.
    void judge();
    /// Without the target, unless there is no other.
    std::vector<Selectable> sources() const;
    QString note() const;

    ToolContext m_context;
    Selectable m_grabbed;
    std::vector<Selectable> m_sources;
    QPointF m_pixel;
    /// Until the pointer has left what it grabbed, that is no target.
    bool m_hasLeft = false;
    /// One at most.
    std::vector<Selectable> m_target;
    std::vector<std::string> m_fitting;
    /// Why none fits.
    QString m_refusal;
};

} // namespace tidepool
