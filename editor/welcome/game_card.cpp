#include "editor/welcome/game_card.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QPainter>

namespace tidepool {

GameCard::GameCard(const QIcon& icon, const QString& name, QString detail, Qt::TextElideMode elision)
    : m_detail(std::move(detail)), m_elision(elision)
{
    setObjectName(name);
    setAccessibleName(name);
    setIcon(icon);
    setToolTip(m_detail);
    setFixedHeight(58);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void GameCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colors().accent : colors().raised);
    painter.setBrush(underMouse() ? colors().raised : colors().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    icon().paint(&painter, QRect(18, 18, 22, 22));

    const auto drawLine = [&](int top, const QString& text, Qt::TextElideMode elision) {
        const QRect box(56, top, width() - 72, 20);
        painter.drawText(box, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, elision, box.width()));
    };
    painter.setPen(colors().text);
    painter.setFont(interfaceFont(14, QFont::DemiBold));
    drawLine(9, accessibleName(), Qt::ElideRight);
    painter.setPen(colors().mutedText);
    painter.setFont(interfaceFont(12));
    drawLine(29, m_detail, m_elision);
}

} // namespace tidepool
