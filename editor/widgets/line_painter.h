#pragma once

#include <QIcon>
#include <QPainter>

namespace tidepool {

/// Paints icons and runs of plain text along one line, each taking its room from what is left.
class LinePainter {
public:
    LinePainter(QPainter& painter, const QRect& line) : m_painter(painter), m_room(line) {}

    void addIcon(const QIcon& icon);
    /// Ends in an ellipsis if it does not fit.
    void write(const QString& text, const QColor& color, const QFont& font);
    void writeAtEnd(const QString& text, const QColor& color, const QFont& font);

private:
    /// Returns the width it took, with the gap after it.
    int draw(const QString& text, const QColor& color, const QFont& font, Qt::Alignment side);

    QPainter& m_painter;
    QRect m_room;
};

} // namespace tidepool
