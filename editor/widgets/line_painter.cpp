#include "editor/widgets/line_painter.h"

namespace tidepool {
namespace {

constexpr int gapInLine = 7;

} // namespace

void LinePainter::addIcon(const QIcon& icon)
{
    constexpr int size = 14;
    icon.paint(&m_painter, {m_room.left(), m_room.top() + (m_room.height() - size) / 2, size, size});
    m_room.setLeft(m_room.left() + size + gapInLine);
}

void LinePainter::write(const QString& text, const QColor& color, const QFont& font)
{
    m_room.setLeft(m_room.left() + draw(text, color, font, Qt::AlignLeft));
}

void LinePainter::writeAtEnd(const QString& text, const QColor& color, const QFont& font)
{
    m_room.setRight(m_room.right() - draw(text, color, font, Qt::AlignRight));
}

int LinePainter::draw(const QString& text, const QColor& color, const QFont& font, Qt::Alignment side)
{
    if (text.isEmpty() || m_room.width() <= 0)
        return 0;
    const QFontMetrics metrics(font);
    const QString fitting = metrics.elidedText(text, Qt::ElideRight, m_room.width());
    m_painter.setPen(color);
    m_painter.setFont(font);
    m_painter.drawText(m_room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, fitting);
    return metrics.horizontalAdvance(fitting) + gapInLine;
}

} // namespace tidepool
