#include "editor/viewport/tools/gizmo_drags.h"

#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/viewport/overlays.h"

#include <QPainter>

#include <cmath>

namespace tidepool {
namespace {

using Handle = Gizmo::Handle;

/// Where a gizmo stands in the world, and where its x axis points.
struct GizmoPose {
    glm::dvec2 origin;
    glm::dvec2 axis;

    GizmoPose(const Movables& movables, const ToolSettings& settings, Tool tool)
        : origin(settings.usesPivots ? movables.pivot() : movables.center()),
          // Scaling along other axes than an entity's own would shear it.
          axis(settings.isLocal || tool != Tool::Move ? movables.axis() : glm::dvec2(1, 0))
    {}

    glm::dvec2 axisOf(Handle handle) const { return handle == Handle::Y ? quarterTurned(axis) : axis; }
    Gizmo gizmo(Tool tool, const Projection& projection) const
    {
        return {tool,
                projection.toScreen(origin),
                {projection.directionToScreen(axis), projection.directionToScreen(quarterTurned(axis))}};
    }
};

double inSteps(double number, double stepsPerUnit)
{
    return std::round(number * stepsPerUnit) / stepsPerUnit + 0.0;
}

struct Grab {
    ToolContext context;
    Movables movables;
    Tool tool;
    Handle handle;
    /// In the world.
    glm::dvec2 start;
    GizmoPose pose;
};

/// What all gizmos share: each only says what Motion the pointer means.
class GizmoDrag : public Drag {
public:
    GizmoDrag(const Grab& grab, const QString& verb) : m_grab(grab), m_gesture(grab.movables.begin(verb)) {}

    void follow(const Pointer& pointer) final
    {
        if (m_isRefused)
            return;
        m_pixel = pointer.pixel;
        m_motion = motionTo(projection().toWorld(pointer.pixel), pointer);
        m_isRefused = !m_grab.movables.apply(m_motion, m_gesture);
    }

    void abort() final { m_grab.movables.apply({}, m_gesture); }

    void paint(QPainter& painter) const final
    {
        if (m_isRefused)
            return;
        GizmoPose pose = m_grab.pose;
        pose.origin += m_motion.offset;
        pose.axis =
            Affine::of({0, 0}, static_cast<float>(glm::radians(m_motion.degrees)), {1, 1}).vector(pose.axis);
        painter.setPen(QPen(withAlpha(overlayColors().text, 130), 1));
        painter.drawLine(projection().toScreen(m_grab.pose.origin),
                         m_grab.tool == Tool::Move ? projection().toScreen(pose.origin) : m_pixel);
        if (m_grab.tool == m_grab.context.settings.tool)
            pose.gizmo(m_grab.tool, projection()).paint(painter, m_grab.handle);
        paintNote(painter, m_pixel + QPointF(16, 16), describe(m_motion));
    }

protected:
    virtual Motion motionTo(glm::dvec2 place, const Pointer& pointer) = 0;
    virtual QString describe(const Motion& motion) const = 0;

    const Projection& projection() const { return m_grab.context.sight.projection(); }
    std::optional<glm::dvec2> center() const
    {
        return m_grab.context.settings.usesPivots ? std::nullopt : std::optional(m_grab.pose.origin);
    }

    const Grab m_grab;

private:
    Movables::Gesture m_gesture;
    Motion m_motion;
    QPointF m_pixel;
    bool m_isRefused = false;
};

class MoveDrag final : public GizmoDrag {
public:
    explicit MoveDrag(const Grab& grab) : GizmoDrag(grab, "Move") {}

private:
    Motion motionTo(glm::dvec2 place, const Pointer& pointer) override
    {
        const glm::dvec2 way = place - m_grab.start;
        const auto along = [&](Handle handle) { return glm::dot(way, m_grab.pose.axisOf(handle)); };
        Handle handle = m_grab.handle;
        if (handle == Handle::Both && pointer.modifiers.testFlag(Qt::ShiftModifier))
            handle = std::abs(along(Handle::X)) >= std::abs(along(Handle::Y)) ? Handle::X : Handle::Y;

        // One entity lands on the grid, and the others keep their distance from it.
        const glm::dvec2 anchor = m_grab.movables.pivot();
        const WorldGrid grid = m_grab.context.grid();
        const bool snaps = m_grab.context.snaps(pointer);
        if (handle == Handle::Both)
            return {.offset = snaps ? grid.snapped(anchor + way) - anchor : projection().rounded(way)};

        const glm::dvec2 axis = m_grab.pose.axisOf(handle);
        const bool meetsGridLines = std::abs(axis.x * axis.y) < 1e-6;
        const double from = meetsGridLines ? glm::dot(anchor, axis) : 0;
        return {.offset = axis * (snaps ? grid.snapped(from + along(handle)) - from
                                        : projection().rounded({along(handle), 0}).x)};
    }

    QString describe(const Motion& motion) const override
    {
        const glm::dvec2 place = m_grab.movables.pivot() + motion.offset;
        return QString("%1, %2").arg(inSteps(place.x, 1e4)).arg(inSteps(place.y, 1e4));
    }
};

class RotateDrag final : public GizmoDrag {
public:
    explicit RotateDrag(const Grab& grab) : GizmoDrag(grab, "Rotate") {}

private:
    Motion motionTo(glm::dvec2 place, const Pointer& pointer) override
    {
        const glm::dvec2 from = m_grab.start - m_grab.pose.origin;
        const glm::dvec2 to = place - m_grab.pose.origin;
        const double degrees =
            glm::degrees(std::atan2(glm::dot(quarterTurned(from), to), glm::dot(from, to)));
        constexpr double snapStep = 15;
        return {.degrees = m_grab.context.snaps(pointer) ? inSteps(degrees / snapStep, 1) * snapStep
                                                         : inSteps(degrees, 10),
                .center = center()};
    }

    QString describe(const Motion& motion) const override { return QString("%1°").arg(motion.degrees); }
};

class ScaleDrag final : public GizmoDrag {
public:
    explicit ScaleDrag(const Grab& grab) : GizmoDrag(grab, "Scale") {}

private:
    Motion motionTo(glm::dvec2 place, const Pointer& pointer) override
    {
        // An arm's length doubles it, wherever the handle was taken.
        const GizmoPose& pose = m_grab.pose;
        const glm::dvec2 axis =
            m_grab.handle == Handle::Both ? glm::normalize(glm::dvec2(1, 1)) : pose.axisOf(m_grab.handle);
        const double arms =
            glm::dot(place - m_grab.start, axis) * projection().pixelsPerUnit() / Gizmo::reach;
        const double steps = m_grab.context.snaps(pointer) ? 10 : 100;
        double factor = inSteps(1 + arms, steps);
        // Nothing could scale it back from zero.
        if (factor == 0)
            factor = 1 / steps;

        glm::dvec2 scale(factor);
        if (m_grab.handle != Handle::Both && !pointer.modifiers.testFlag(Qt::ShiftModifier))
            scale[m_grab.handle == Handle::X ? 1 : 0] = 1;
        return {.scale = scale, .axis = pose.axis, .center = center()};
    }

    QString describe(const Motion& motion) const override
    {
        return QString("× %1").arg(motion.scale[m_grab.handle == Handle::Y ? 1 : 0]);
    }
};

} // namespace

std::optional<Gizmo> gizmoOn(const Movables& movables, const ToolContext& context)
{
    const Tool tool = context.settings.tool;
    if (movables.isEmpty() || tool == Tool::Select || tool == Tool::Link)
        return std::nullopt;
    return GizmoPose(movables, context.settings, tool).gizmo(tool, context.sight.projection());
}

std::unique_ptr<Drag> dragGizmo(const ToolContext& context, const Movables& movables, Tool tool,
                                Gizmo::Handle handle, QPointF pixel)
{
    const Grab grab{context,
                    movables,
                    tool,
                    handle,
                    context.sight.projection().toWorld(pixel),
                    GizmoPose(movables, context.settings, tool)};
    if (tool == Tool::Rotate)
        return std::make_unique<RotateDrag>(grab);
    if (tool == Tool::Scale)
        return std::make_unique<ScaleDrag>(grab);
    return std::make_unique<MoveDrag>(grab);
}

} // namespace tidepool
