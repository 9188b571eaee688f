#pragma once

#include <QWidget>

class QLabel;

namespace tidepool {

/// Covers a widget that has nothing to show, and says what would fill it.
class EmptyState final : public QWidget {
public:
    EmptyState(const QString& iconName, QWidget* covered);

    /// Empty text uncovers the widget.
    void setText(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* m_label;
};

} // namespace tidepool
