#include "editor/schedule/pages/advice_row.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QFocusEvent>
#include <QToolButton>

namespace tidepool {

AdviceRow::AdviceRow(Advice advice) : m_advice(std::move(advice)), m_gain(makeLabel(gain(), "price"))
{
    setLook(this, "advice");
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(toQString(m_advice.title));
    QLabel* title = makeLabel(toQString(m_advice.title), "title");
    QLabel* explanation = makeLabel(toQString(m_advice.explanation), "prose");
    for (QLabel* label : {title, m_gain, explanation}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_gain->setHidden(m_gain->text().isEmpty());

    QBoxLayout* heading = makeRow();
    heading->addWidget(title, 1);
    if (m_advice.hasFix()) {
        QAction* fix = makeAction({}, "Fix", {}, this);
        fix->setToolTip("Make this change to the code. Undo takes it back.");
        connect(fix, &QAction::triggered, this, &AdviceRow::fixWanted);
        QToolButton* button = makeLinkButton(fix);
        heading->addWidget(button);
    }
    QAction* showCode = makeAction(icon("code-slash"), "Show the line", {}, this);
    connect(showCode, &QAction::triggered, this, &AdviceRow::codeWanted);
    heading->addWidget(makeToolButton(showCode));

    QBoxLayout* column = makeColumn(this, {10, 3, 6, 6}, 1);
    column->addLayout(heading);
    column->addWidget(m_gain);
    column->addWidget(explanation);
}

void AdviceRow::setAdvice(Advice advice)
{
    m_advice = std::move(advice);
    m_gain->setText(gain());
    m_gain->setHidden(m_gain->text().isEmpty());
}

QString AdviceRow::gain() const
{
    QStringList parts{toQString(describeGain(m_advice))};
    constexpr std::chrono::nanoseconds leastShown{50};
    if (m_advice.saving && *m_advice.saving < leastShown)
        parts.prepend("saves next to no time (estimate)");
    else if (m_advice.saving)
        parts.prepend("saves about " + durationText(*m_advice.saving) + " (estimate)");
    parts.removeAll(QString());
    return parts.join(", ");
}

bool AdviceRow::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        // The focus also comes by itself, as when the widget that had it goes.
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            emit considered(true);
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::HoverMove) {
        // A row that comes to lie under the pointer may never be entered.
        emit considered(true);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide ||
               (event->type() == QEvent::FocusOut && !underMouse())) {
        emit considered(false);
    }
    return QWidget::event(event);
}

} // namespace tidepool
