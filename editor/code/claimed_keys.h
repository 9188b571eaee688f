#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;

namespace tidepool {

/// Actions whose keys, while the focus is in certain widgets, come before the window's shortcuts and
/// before what those widgets would do themselves.
class ClaimedKeys final : public QObject {
public:
    using QObject::QObject;

    QAction* add(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run,
                 const QIcon& icon = {});
    void claimIn(QObject& widget) { widget.installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> m_actions;
};

} // namespace tidepool
