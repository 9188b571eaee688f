#include "editor/code/assist/definitions.h"

#include "editor/code/source_view.h"
#include "editor/project/workspace.h"

namespace tidepool {

Definitions::Definitions(Workspace& workspace, SourceView& view, const Advisor& advisor)
    : QObject(&view), m_workspace(workspace), m_view(view), m_advisor(advisor)
{
    view.viewport()->installEventFilter(this);
    // A late answer must not pull away someone who has moved on.
    connect(&view, &SourceView::cursorPositionChanged, this, [this] { m_job.cancel(); });
    connect(&view, &SourceView::bufferChanged, this, [this] { m_job.cancel(); });
}

void Definitions::visit()
{
    m_advisor.ask(
        m_job, m_view.buffer(), wordAround(m_view.buffer().text(), m_view.position()).begin,
        [](const Advisor::Spot& spot) {
            return SourceLink{spot.assistant.compilation().sources,
                              spot.assistant.definition(spot.file, spot.offset).value_or(SourceRange())};
        },
        [this](const SourceLink& link) {
            if (link.isSomewhere())
                m_workspace.reveal(link);
            else
                m_workspace.tell("No declaration was found for what is at the cursor.");
        });
}

bool Definitions::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const std::optional<int> character =
        mouse.modifiers() == Qt::ControlModifier ? m_view.characterAt(mouse.pos()) : std::nullopt;
    const bool isOnName = character && isWordCharacter(m_view.buffer().text()[*character]);
    m_view.viewport()->setCursor(isOnName ? Qt::PointingHandCursor : Qt::IBeamCursor);
    if (isOnName && mouse.button() == Qt::LeftButton && !m_view.textCursor().hasSelection())
        visit();
    return false;
}

} // namespace tidepool
