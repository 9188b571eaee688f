#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace tidepool {

/// What Qt leaves out for those who work by keyboard, in every window while this lives: Enter presses the
/// focused button, and a list, graph or viewport that a key has led to is framed.
class KeyboardManners final : public QObject {
public:
    explicit KeyboardManners(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followFocus(QWidget& focused, Qt::FocusReason reason);

    QPointer<QWidget> m_ring;
};

} // namespace tidepool
