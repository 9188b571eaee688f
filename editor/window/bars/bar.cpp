#include "editor/window/bars/bar.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/keyboard_manners.h"
#include "editor/widgets/tab_order.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tidepool {
namespace {

QIcon iconOfTone(Bar::Tone tone)
{
    switch (tone) {
    case Bar::Tone::Note: return icon("info-circle", colors().accent);
    case Bar::Tone::Question: return icon("exclamation-triangle-fill", colors().warning);
    case Bar::Tone::Error: break;
    }
    return icon("x-octagon-fill", colors().error);
}

/// An answer takes its bar away, and the next question moves under the pointer. The second half of a double
/// click must not answer that one.
class AnswerButton final : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override {}
};

} // namespace

Bar::Bar(const QString& name, Tone tone)
    : m_headline(new ElidedLabel({}, "title")),
      m_message(tone != Tone::Question ? new ElidedLabel({}, "muted") : makeLabel({}, "muted")),
      m_keys(makeLabel(QKeySequence(keys).toString(QKeySequence::NativeText) + " to answer", "faint")),
      m_row(makeRow(this, {14, 6, 8, 6}, 10))
{
    setObjectName(name);
    setLook(this, tone == Tone::Error ? "alert" : "panel");
    m_headline->setObjectName(name + "Headline");
    m_message->setObjectName(name + "Message");
    m_message->setWordWrap(tone == Tone::Question);

    QBoxLayout* words = makeColumn(nullptr, {}, 1);
    words->addWidget(m_headline);
    words->addWidget(m_message);
    m_row->addWidget(new IconLabel(iconOfTone(tone), 16));
    m_row->addLayout(words, 1);
    m_row->addWidget(m_keys);
    hide();
}

void Bar::showEvent(QShowEvent*)
{
    m_keys->setVisible(isKeyboardInUse() && !tabStopsIn(*this).empty());
}

void Bar::setWords(const QString& headline, const QString& message)
{
    m_headline->setText(headline);
    m_message->setText(message);
    m_message->setToolTip(message);
}

QPushButton* Bar::addButton(const QString& text, const QString& name, const std::function<void()>& answer)
{
    auto* button = new AnswerButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, answer);
    addWidget(button);
    return button;
}

void Bar::addWidget(QWidget* widget)
{
    m_row->addWidget(widget);
}

} // namespace tidepool
