#include "editor/code/assist/call_tips.h"

#include "editor/code/assist/code_tip.h"
#include "editor/code/source_view.h"
#include "editor/theme/colors.h"

#include <QScrollBar>

namespace tidepool {
namespace {

constexpr std::size_t mostOverloadsShown = 4;

/// Its first byte and size in the signature. Empty for one past the last.
std::pair<std::size_t, std::size_t> spanOfParameter(const assist::CallHelp::Overload& overload,
                                                    std::size_t index)
{
    std::size_t end = overload.signature.find('(');
    for (std::size_t each = 0; each < overload.parameters.size(); ++each) {
        const std::size_t begin = overload.signature.find(overload.parameters[each], end);
        if (begin == std::string::npos)
            break;
        end = begin + overload.parameters[each].size();
        if (each == index)
            return {begin, end - begin};
    }
    return {};
}

} // namespace

CallTips::CallTips(SourceView& view, const Advisor& advisor)
    : QObject(&view), m_view(view), m_advisor(advisor), m_tip(new CodeTip(view, "callTip"))
{
    view.installEventFilter(this);
    connect(&view, &SourceView::typed, this, [this](const QString& text) {
        if (text == "(" || text == ",")
            request();
    });
    connect(&view, &SourceView::cursorPositionChanged, this, [this] {
        if (m_tip->isVisible() || m_job.isBusy())
            request();
    });
    connect(&view, &SourceView::bufferChanged, this, &CallTips::dismiss);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &CallTips::dismiss);
}

void CallTips::request()
{
    m_advisor.ask(
        m_job, m_view.buffer(), m_view.position(),
        [](const Advisor::Spot& spot) { return spot.assistant.callAt(spot.file, spot.offset); },
        [this](const std::optional<assist::CallHelp>& help) { show(help); });
}

bool CallTips::eventFilter(QObject*, QEvent* event)
{
    const bool isEscape =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    const bool wasShown = m_tip->isVisible();
    if (isEscape || event->type() == QEvent::FocusOut)
        dismiss();
    return isEscape && wasShown;
}

void CallTips::show(const std::optional<assist::CallHelp>& help)
{
    if (!help)
        return dismiss();
    const assist::CallHelp::Overload& chosen = help->overloads[help->overload];
    QString html = tipSignature(chosen.signature, spanOfParameter(chosen, help->parameter)) +
                   tipParagraph(chosen.documentation, colors().mutedText);
    std::size_t shown = 1;
    for (const assist::CallHelp::Overload& other : help->overloads) {
        if (&other != &chosen && shown++ < mostOverloadsShown)
            html += tipParagraph("or " + other.signature, colors().faintText);
    }
    if (shown > mostOverloadsShown)
        html += tipParagraph(fmt::format("and {} more", shown - mostOverloadsShown), colors().faintText);

    if (!m_tip->isVisible() || !m_view.textCursor().block().contains(m_anchor))
        m_anchor = m_view.position();
    m_tip->showAt(m_anchor, html);
}

void CallTips::dismiss()
{
    m_job.cancel();
    m_tip->hide();
}

} // namespace tidepool
