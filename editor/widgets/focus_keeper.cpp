#include "editor/widgets/focus_keeper.h"

#include "editor/widgets/tab_order.h"

#include <QApplication>
#include <QLineEdit>

namespace tidepool {

FocusKeeper::FocusKeeper(QObject* parent) : QObject(parent)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &FocusKeeper::check);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* focused) { focused ? remember(focused) : checkSoon(); });
}

void FocusKeeper::remember(QWidget* focused)
{
    constexpr qsizetype mostPlaces = 100;
    // A text field would take the next keys for typing, and Ctrl+Z for its own.
    if (qobject_cast<QLineEdit*>(focused) || focused->focusPolicy() == Qt::NoFocus)
        return;
    m_places.removeAll(focused);
    m_places.prepend(focused);
    m_places.resize(std::min(m_places.size(), mostPlaces));
}

void FocusKeeper::check()
{
    QWidget* window = QApplication::activeWindow();
    const QWidget* focused = QApplication::focusWidget();
    if (!window || QApplication::activePopupWidget() || (focused && canHoldFocus(*focused)))
        return;
    for (const QPointer<QWidget>& place : std::as_const(m_places)) {
        if (place && place->window() == window && canHoldFocus(*place))
            return place->setFocus();
    }
    if (const std::vector<QWidget*> stops = tabStopsIn(*window); !stops.empty())
        stops.front()->setFocus();
}

} // namespace tidepool
