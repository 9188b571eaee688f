#include "editor/code/assist/hover_tips.h"

#include "editor/code/assist/code_tip.h"
#include "editor/code/source_view.h"
#include "editor/theme/colors.h"

#include <QScrollBar>

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds restBeforeTip{350};
constexpr std::size_t mostScheduleLines = 8;

QString describeHover(const assist::Hover& hover)
{
    QString html =
        tipSignature(hover.symbol.signature) + tipParagraph(hover.symbol.documentation, colors().mutedText);
    const std::size_t shown = std::min(hover.schedule.size(), mostScheduleLines);
    for (std::size_t line = 0; line < shown; ++line)
        html += tipParagraph(hover.schedule[line], line == 0 ? colors().accent : colors().text);
    if (shown < hover.schedule.size())
        html += tipParagraph(fmt::format("and {} more, in the Schedule", hover.schedule.size() - shown),
                             colors().faintText);
    return html;
}

} // namespace

HoverTips::HoverTips(SourceView& view, const Advisor& advisor)
    : QObject(&view), m_view(view), m_advisor(advisor), m_tip(new CodeTip(view, "hoverTip"))
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(restBeforeTip);
    connect(&m_rest, &QTimer::timeout, this, [this] { explain(m_pointed.begin); });
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&view, &SourceView::bufferChanged, this, &HoverTips::dismiss);
    connect(&view, &SourceView::bufferTextChanged, this, &HoverTips::dismiss);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &HoverTips::dismiss);
}

void HoverTips::explain(int position)
{
    const int begin = wordAround(m_view.buffer().text(), position).begin;
    const auto showTip = [this, begin](const QString& html) {
        if (!html.isEmpty())
            m_tip->showAt(begin, html);
    };
    showTip(problemsAt(position));
    m_advisor.ask(
        m_job, m_view.buffer(), position,
        [](const Advisor::Spot& spot) { return spot.assistant.hover(spot.file, spot.offset); },
        [this, position, showTip](const std::optional<assist::Hover>& hover) {
            showTip(problemsAt(position) + (hover ? describeHover(*hover) : QString()));
        });
}

bool HoverTips::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        if (const auto& move = *static_cast<QMouseEvent*>(event); !move.buttons())
            followMouse(m_view.viewport()->mapFromGlobal(move.globalPosition().toPoint()));
        break;
    case QEvent::KeyPress:
    case QEvent::MouseButtonPress:
    case QEvent::Leave:
    case QEvent::Hide: dismiss(); break;
    default: break;
    }
    return false;
}

void HoverTips::followMouse(QPoint point)
{
    const std::optional<int> character = m_view.characterAt(point);
    if (character && *character >= m_pointed.begin && *character < m_pointed.end)
        return;
    dismiss();
    const QString& code = m_view.buffer().text();
    if (!character || code[*character].isSpace())
        return;
    m_pointed = isWordCharacter(code[*character]) ? wordAround(code, *character)
                                                  : TextRange{*character, *character + 1};
    m_rest.start();
}

QString HoverTips::problemsAt(int position) const
{
    QString html;
    for (const auto& [where, diagnostic] : m_view.marks().problems()) {
        if (position < where.selectionStart() - (where.hasSelection() ? 0 : 1) ||
            position > where.selectionEnd())
            continue;
        html += tipParagraph(diagnostic.message,
                             diagnostic.severity == Severity::Error ? colors().error : colors().warning);
        html += tipParagraph(diagnostic.hint, colors().text);
        for (const Diagnostic::Note& note : diagnostic.notes)
            html += tipParagraph(note.message, colors().mutedText);
    }
    return html;
}

void HoverTips::dismiss()
{
    m_pointed = {};
    m_rest.stop();
    m_job.cancel();
    m_tip->hide();
}

} // namespace tidepool
