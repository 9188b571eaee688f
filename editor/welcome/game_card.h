#pragma once

#include <QAbstractButton>

namespace tidepool {

/// A button for one game: an icon, its name and a line about it.
class GameCard final : public QAbstractButton {
public:
    /// With Qt::ElideNone the detail wraps, and the card grows to hold it.
    GameCard(const QIcon& icon, const QString& name, QString detail, Qt::TextElideMode elision);

    /// Takes the place of the icon.
    void setPicture(const QImage& picture) { m_picture = picture; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent*) override;

private:
    /// From its edges to its detail.
    QMargins detailMargins() const;
    void paintPicture(QPainter& painter) const;

    QImage m_picture;
    QString m_detail;
    Qt::TextElideMode m_elision;
};

} // namespace tidepool
