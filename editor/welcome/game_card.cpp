#include "editor/welcome/game_card.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QPainter>

namespace tidepool {
namespace {

/// From the card's edges to its detail.
constexpr QMargins detailMargins(56, 31, 16, 12);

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
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(detailMargins);
    const int lines = m_elision == Qt::ElideNone
                          ? metrics.boundingRect(room, Qt::TextWordWrap, m_detail).height()
                          : metrics.height();
    return detailMargins.top() + lines + detailMargins.bottom();
}

void GameCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colors().accent : colors().raised);
    painter.setBrush(underMouse() ? colors().raised : colors().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    icon().paint(&painter, QRect(18, 18, 22, 22));

    const QRect detail = rect().marginsRemoved(detailMargins);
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
