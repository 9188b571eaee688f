#include "editor/window/dock.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace tidepool {

Dock::Dock(const QString& title, const QString& iconName, QWidget* panel, QWidget* parent)
    : InReadingOrder(title, parent),
      m_icon(icon(iconName)),
      m_close(makeAction(icon("x", colors().faintText), "Close " + title, {}, this)),
      m_title(new QWidget)
{
    setObjectName(title);
    setWindowIcon(m_icon);
    setLook(panel, "panel");
    setWidget(panel);

    QBoxLayout* row = makeRow(m_title, {10, 0, 4, 2}, 7);
    row->addWidget(new IconLabel(m_icon, 13));
    row->addWidget(makeLabel(title, "title"), 1);
    QToolButton* close = makeToolButton(m_close);
    // Keys close a dock from the View menu.
    close->setFocusPolicy(Qt::NoFocus);
    row->addWidget(close);
    auto* bar = new QWidget;
    setLook(bar, "dockTitle");
    makeColumn(bar, {0, 3, 0, 0})->addWidget(m_title);
    setTitleBarWidget(bar);

    connect(m_close, &QAction::triggered, this, &QWidget::close);
    // Whoever picks a dock that they cannot see wants to see it.
    connect(toggleViewAction(), &QAction::triggered, this, [this](bool isOpen) {
        if (isOpen || isBehindAnother())
            bringForward();
    });
}

void Dock::bringForward()
{
    show();
    raise();
}

void Dock::setNews(const QString& news, const QIcon& mark)
{
    setWindowIcon(mark.isNull() ? m_icon : mark);
    setWindowTitle(news.isEmpty() ? objectName() : objectName() + ": " + news);
    toggleViewAction()->setText(objectName());
}

void Dock::setHasTab(bool hasTab)
{
    m_title->setHidden(hasTab);
}

void Dock::startDrag(QPointF onScreen)
{
    const auto send = [&](QEvent::Type type, QPointF at, Qt::MouseButton button) {
        QMouseEvent event(type, at, onScreen, button, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(this, &event);
    };
    const QPointF grip(40, 1);
    send(QEvent::MouseButtonPress, grip, Qt::LeftButton);
    send(QEvent::MouseMove, grip + QPointF(QApplication::startDragDistance() + 1, 0), Qt::NoButton);
}

void Dock::paintEvent(QPaintEvent*)
{
    // With a title bar of its own it gets no frame, and would melt into the panels under it.
    if (!isFloating())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), colors().faintText);
    painter.fillRect(rect().adjusted(1, 1, -1, -1), colors().panel);
}

bool Dock::isBehindAnother() const
{
    // Qt does not hide such a dock, but moves it out of the window.
    return !isFloating() && geometry().right() < 0;
}

} // namespace tidepool
