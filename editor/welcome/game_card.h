#pragma once

#include <QAbstractButton>

namespace tidepool {

/// A button for one game: an icon, its name and a line about it.
class GameCard final : public QAbstractButton {
public:
    /// With Qt::ElideNone the detail wraps, and the card grows to hold it.
    GameCard(const QIcon& icon, const QString& name, QString detail, Qt::TextElideMode elision);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QString m_detail;
    Qt::TextElideMode m_elision;
};

} // namespace tidepool
