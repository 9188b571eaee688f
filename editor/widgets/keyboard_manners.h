#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace tidepool {

class FocusKeeper;

/// Whether the user last pressed a key, and not a button of the mouse.
bool isKeyboardInUse();

/// What Qt leaves out for those who work by keyboard, in every window while this lives: the focus is framed,
/// scrolled to and never lost, Enter presses the focused button, a menu opens at its first entry, and Alt
/// underlines the letters that it goes with.
class KeyboardManners final : public QObject {
public:
    explicit KeyboardManners(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followFocus(QWidget& focused, Qt::FocusReason reason);

    FocusKeeper* m_keeper;
    QPointer<QWidget> m_ring;
};

} // namespace tidepool
