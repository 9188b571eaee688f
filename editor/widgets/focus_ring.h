#pragma once

#include <QWidget>

namespace tidepool {

/// A frame over the widget that has the keyboard, and in a list also around the current row.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& framed);

    /// False where the style sheet marks the focus well enough.
    static bool isNeededBy(const QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
};

} // namespace tidepool
