#include "editor/welcome/game_card.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"

#include <QPainter>

namespace tidepool {
namespace {

constexpr QRect cardPictureBox(6, 6, 80, 45);

} // namespace

GameCard::GameCard(const QIcon& icon, const QString& name, QString detail, Qt::TextElideMode elision)
    : m_detail(std::move(detail)), m_elision(elision)
{
    setObjectName(name);
    setAccessibleName(name);
    setIcon(icon);
    setAccessibleDescription(m_detail);
    if (elision != Qt::ElideNone)
        setToolTip(m_detail);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

int GameCard::heightForWidth(int width) const
{
    const QFontMetrics metrics(interfaceFont(12));
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(detailMargins());
    const int lines = m_elision == Qt::ElideNone
                          ? metrics.boundingRect(room, Qt::TextWordWrap, m_detail).height()
                          : metrics.height();
    return detailMargins().top() + lines + detailMargins().bottom();
}

QMargins GameCard::detailMargins() const
{
    return {m_picture.isNull() ? 56 : cardPictureBox.right() + 14, 31, 16, 12};
}

void GameCard::paintPicture(QPainter& painter) const
{
    const qreal scale = devicePixelRatioF();
    QBrush brush(
        m_picture.scaled(cardPictureBox.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    brush.setTransform(
        QTransform::fromTranslate(cardPictureBox.x(), cardPictureBox.y()).scale(1 / scale, 1 / scale));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(cardPictureBox, 4, 4);
}

void GameCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colors().accent : colors().raised);
    painter.setBrush(underMouse() ? colors().raised : colors().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    if (m_picture.isNull())
        icon().paint(&painter, QRect(18, 18, 22, 22));
    else
        paintPicture(painter);

    const QRect detail = rect().marginsRemoved(detailMargins());
    const auto fitted = [&](const QString& text, Qt::TextElideMode elision) {
        return painter.fontMetrics().elidedText(text, elision, detail.width());
    };
    painter.setPen(colors().text);
    painter.setFont(interfaceFont(14, QFont::DemiBold));
    painter.drawText(QRect(detail.left(), 9, detail.width(), 20), Qt::AlignVCenter,
                     fitted(accessibleName(), Qt::ElideRight));
    painter.setPen(colors().mutedText);
    painter.setFont(interfaceFont(12));
    painter.drawText(detail, Qt::TextWordWrap, fitted(m_detail, m_elision));
}

} // namespace tidepool
