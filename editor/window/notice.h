#pragma once

#include <QLabel>
#include <QTimer>

namespace tidepool {

/// A sentence that floats over the foot of its parent for as long as it takes to read. Clicks pass through
/// it.
class Notice final : public QLabel {
public:
    explicit Notice(QWidget* parent);

    void say(const QString& sentence);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_life;
};

} // namespace tidepool
