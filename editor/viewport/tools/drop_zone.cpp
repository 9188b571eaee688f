#include "editor/viewport/tools/drop_zone.h"

#include "editor/project/workspace.h"
#include "editor/viewport/tools/stroke.h"

#include <QDropEvent>

#include <algorithm>
#include <utility>

namespace tidepool {

bool DropZone::handle(QEvent& event)
{
    Workspace& workspace = m_context.workspace;
    switch (event.type()) {
    case QEvent::DragEnter:
        m_offered = workspace.placing().placeablesIn(*static_cast<QDropEvent&>(event).mimeData());
        [[fallthrough]];
    case QEvent::DragMove: follow(static_cast<QDropEvent&>(event)); return true;
    case QEvent::Drop:
        follow(static_cast<QDropEvent&>(event));
        workspace.placing().placeEach(m_offered, {.positions = places()});
        [[fallthrough]];
    case QEvent::DragLeave: m_offered.clear(); return true;
    default: return false;
    }
}

void DropZone::paint(QPainter& painter) const
{
    for (std::size_t index = 0; const glm::vec2 place : places())
        paintGhost(painter, m_context.sight.projection(), m_offered[index++], place);
}

void DropZone::follow(QDropEvent& event)
{
    m_pointer = {event.position(), event.modifiers()};
    // A file manager would delete what it was allowed to move.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!m_offered.empty());
}

std::vector<glm::vec2> DropZone::places() const
{
    const double cell = m_context.grid().cell();
    glm::dvec2 place = m_context.placeAt(m_pointer);
    std::vector<glm::vec2> places;
    for (std::size_t index = 0; index < m_offered.size(); ++index) {
        if (index > 0) {
            const double clearance = m_offered[index - 1].extent.right() - m_offered[index].extent.left();
            place.x += std::max(std::ceil(clearance / cell), 1.0) * cell;
        }
        places.emplace_back(place);
    }
    return places;
}

} // namespace tidepool
