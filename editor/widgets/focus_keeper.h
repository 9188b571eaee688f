#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace tidepool {

/// When the widget with the focus is deleted, hidden or disabled, the focus goes back to where it last was.
class FocusKeeper final : public QObject {
public:
    explicit FocusKeeper(QObject* parent);

    /// For a widget that may have gone out of sight without being hidden.
    void checkSoon() { m_soon.start(0); }

private:
    void remember(QWidget* focused);
    void check();

    /// The latest first.
    QList<QPointer<QWidget>> m_places;
    QTimer m_soon;
};

} // namespace tidepool
