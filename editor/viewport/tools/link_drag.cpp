#include "editor/viewport/tools/link_drag.h"

#include "editor/project/edges/edge_commands.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/viewport/arrows/arrow_painting.h"
#include "editor/viewport/overlays.h"
#include "editor/widgets/wording.h"

#include <QWidget>

#include <ranges>

namespace tidepool {
namespace {

constexpr std::size_t mostRubberBands = 16;

} // namespace

LinkDrag::LinkDrag(const ToolContext& context, const Selectable& grabbed)
    : m_context(context), m_grabbed(grabbed), m_sources{grabbed}
{
    if (const Selection& selection = context.workspace.selection(); selection.contains(grabbed)) {
        std::ranges::copy_if(selection.items(), std::back_inserter(m_sources), [&](const Selectable& item) {
            return item != grabbed && !std::holds_alternative<SingletonRef>(item);
        });
    }
    judge();
}

void LinkDrag::follow(const Pointer& pointer)
{
    m_pixel = pointer.pixel;
    const std::optional<Selectable> hit = m_context.sight.entityAt(pointer.pixel);
    m_hasLeft = m_hasLeft || hit != m_grabbed;
    const std::vector<Selectable> target = hit && m_hasLeft ? std::vector{*hit} : std::vector<Selectable>();
    if (std::exchange(m_target, target) != target)
        judge();
}

std::vector<Selectable> LinkDrag::sources() const
{
    std::vector<Selectable> others = m_sources;
    if (others.size() > 1 && !m_target.empty())
        std::erase(others, m_target.front());
    return others;
}

void LinkDrag::judge()
{
    Workspace& workspace = m_context.workspace;
    const Program& program = editedProgramOf(workspace);
    m_fitting.clear();
    m_refusal = "The game declares no relationship. Write one in its code, such as: relationship Likes { }";
    for (const ComponentId relationship : relationshipsOf(program)) {
        const std::string& name = program[relationship].type->name;
        if (const std::optional<QString> why =
                whyNotLink(workspace, {name, m_grabbed, m_target.empty() ? Selectable() : m_target.front()}))
            m_refusal = *why;
        else
            m_fitting.push_back(name);
    }
}

void LinkDrag::finish()
{
    Workspace& workspace = m_context.workspace;
    if (m_target.empty())
        return;
    if (m_fitting.empty())
        return workspace.tell(m_refusal);
    // Coming back to the start may be meant to give up, so that is never taken for granted.
    if (m_fitting.size() == 1 && m_target.front() != m_grabbed)
        return linkEdges(workspace, edgesTo(m_target.front(), m_fitting.front(), sources()));
    askToLink(workspace, &m_context.view, m_context.view.mapToGlobal(m_pixel.toPoint()), sources(),
              m_target.front());
}

QString LinkDrag::note() const
{
    if (m_fitting.empty())
        return m_refusal;
    if (m_target.empty())
        return "Let go on the target";
    const QString target = entityNameOf(m_context.workspace, m_target.front());
    return m_fitting.size() == 1 ? toQString(lastPartOf(m_fitting.front())) + ' ' + target
                                 : "Link to " + target + "…";
}

void LinkDrag::paint(QPainter& painter) const
{
    const auto endOf = [this](const Selectable& item) {
        const std::optional<EntityRef> entity = m_context.workspace.scene().entityOf(item);
        return entity ? arrowEndOf(m_context.sight, *entity) : std::nullopt;
    };
    const std::optional<ArrowShape::End> target = m_target.empty() ? std::nullopt : endOf(m_target.front());
    const ArrowShape::End to = target.value_or(ArrowShape::End{m_pixel});
    const QColor& color = m_fitting.empty() ? overlayColors().error : overlayColors().accent;
    for (const Selectable& source : m_sources | std::views::take(mostRubberBands)) {
        const std::optional<ArrowShape::End> from = endOf(source);
        if (from && ArrowShape::hasRoom(*from, to))
            ArrowShape::between(*from, to).paint(painter, color, 2.5);
        else if (from && target && m_sources.size() == 1)
            ArrowShape::loop(*from, to).paint(painter, color, 2.5);
    }
    paintNote(painter, m_pixel + QPointF(14, 18), note());
}

} // namespace tidepool
