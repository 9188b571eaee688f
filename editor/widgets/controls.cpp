#include "editor/widgets/controls.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace tidepool {
namespace {

QBoxLayout* makeBox(QBoxLayout::Direction direction, QWidget* parent, const QMargins& margins, int spacing)
{
    auto* box = new QBoxLayout(direction, parent);
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    return box;
}

} // namespace

QAction* makeAction(const QIcon& icon, const QString& text, const QList<QKeySequence>& shortcuts,
                    QObject* parent)
{
    auto* action = new QAction(icon, text, parent);
    action->setObjectName(action->iconText());
    action->setShortcuts(shortcuts);
    QStringList keys;
    for (const QKeySequence& shortcut : shortcuts)
        keys << shortcut.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.join(" or ")));
    return action;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    // A wider box parts the icon from the text.
    button->setIconSize({style == Qt::ToolButtonTextBesideIcon ? 22 : 14, 14});
    button->setFocusPolicy(Qt::TabFocus);
    // Qt never tells it that the mouse has left for a menu that it opened, and it would stay lit.
    const auto forgetMouse = [button] {
        if (QApplication::activePopupWidget()) {
            button->setAttribute(Qt::WA_UnderMouse, false);
            button->update();
        }
    };
    QObject::connect(button, &QToolButton::clicked, button, forgetMouse, Qt::QueuedConnection);
    return button;
}

QToolButton* makeLinkButton(QAction* action)
{
    QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
    setLook(button, "link");
    return button;
}

QWidget* makeButtonGroup(const QList<QToolButton*>& buttons)
{
    auto* group = new QWidget;
    setLook(group, "group");
    QBoxLayout* row = makeRow(group, {2, 2, 2, 2}, 2);
    for (QToolButton* button : buttons)
        row->addWidget(button);
    return group;
}

void styleAsFold(QToolButton& button, const char* look)
{
    button.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button.setIconSize({14, 10});
    button.setFocusPolicy(Qt::TabFocus);
    button.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLook(&button, look);
}

QLabel* makeLabel(const QString& text, const char* look)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLineEdit* makeSearchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(icon("search", colors().faintText), QLineEdit::LeadingPosition);

    QAction* clear = field->addAction(icon("x"), QLineEdit::TrailingPosition);
    clear->setShortcut(Qt::Key_Escape);
    clear->setShortcutContext(Qt::WidgetShortcut);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

QBoxLayout* makeRow(QWidget* parent, const QMargins& margins, int spacing)
{
    return makeBox(QBoxLayout::LeftToRight, parent, margins, spacing);
}

QBoxLayout* makeColumn(QWidget* parent, const QMargins& margins, int spacing)
{
    return makeBox(QBoxLayout::TopToBottom, parent, margins, spacing);
}

void placeIn(QBoxLayout& column, QWidget* widget, int index)
{
    if (column.indexOf(widget) == index)
        return;
    column.removeWidget(widget);
    column.insertWidget(index, widget);
}

ElidedLabel::ElidedLabel(const QString& text, const char* look)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRect box = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= box.width();
    painter.drawText(box, static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, box.width()));
}

IconLabel::IconLabel(QIcon icon, int size) : m_icon(std::move(icon))
{
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace tidepool
