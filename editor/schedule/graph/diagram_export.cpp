#include "editor/schedule/graph/diagram_export.h"

#include "editor/schedule/graph/diagram_painter.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tidepool {
namespace {

class DiagramSheet {
public:
    DiagramSheet(const Diagram& diagram, const PlanCosts& costs, QString title)
        : m_diagram(diagram),
          m_marks{.costs = costs, .thinsCrowds = false},
          m_title(std::move(title)),
          m_width(std::max(diagram.extent.width(), leastWidth)),
          m_legend(diagram, costs, m_width)
    {}

    QSize size() const
    {
        return QSizeF(m_width + 2 * margin, graphTop() + m_diagram.extent.height() + margin).toSize();
    }

    void paint(QPainter& painter) const
    {
        const QRectF page(QPointF(), size());
        painter.fillRect(page, colors().well);
        painter.setPen(colors().text);
        painter.setFont(interfaceFont(16, QFont::DemiBold));
        painter.drawText(QPointF(margin, margin + 14), m_title);
        m_legend.paint(painter, {margin, margin + headingHeight});
        const QPointF shift = QPointF(margin, graphTop()) - m_diagram.extent.topLeft();
        paintDiagram(painter, m_diagram, m_marks, QTransform::fromTranslate(shift.x(), shift.y()), page);
    }

private:
    static constexpr double margin = 16;
    static constexpr double headingHeight = 24;
    static constexpr double leastWidth = 360;

    double graphTop() const
    {
        return margin + headingHeight + m_legend.height() + 10 + titlesHeight(m_diagram);
    }

    const Diagram& m_diagram;
    DiagramMarks m_marks;
    QString m_title;
    double m_width;
    DiagramLegend m_legend;
};

QByteArray svgOf(const DiagramSheet& sheet)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(sheet.size());
    svg.setViewBox(QRect({}, sheet.size()));
    svg.setResolution(96);
    svg.setTitle("Schedule");
    svg.setDescription("Which systems wait for which, and why");
    QPainter painter(&svg);
    sheet.paint(painter);
    painter.end();
    // Qt escapes markup, but lets through what XML has no way to write.
    static const QRegularExpression unwritable(R"([\x{0}-\x{8}\x{B}\x{C}\x{E}-\x{1F}\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(buffer.data())
        .replace(unwritable, QChar(QChar::ReplacementCharacter))
        .replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"")
        .toUtf8();
}

QByteArray pngOf(const DiagramSheet& sheet)
{
    // Twice the size is sharp on any screen, but other programs must still be able to open it.
    constexpr double longestSide = 16000;
    constexpr double mostPixels = 40e6;
    const QSizeF size = sheet.size();
    const double scale = std::min({2.0, longestSide / std::max(size.width(), size.height()),
                                   std::sqrt(mostPixels / (size.width() * size.height()))});
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(colors().well);
    QPainter painter(&image);
    painter.scale(scale, scale);
    sheet.paint(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QByteArray pictureOf(const Diagram& diagram, const PlanCosts& costs, const QString& title,
                     PictureFormat format)
{
    const DiagramSheet sheet(diagram, costs, title);
    return format == PictureFormat::Svg ? svgOf(sheet) : pngOf(sheet);
}

} // namespace tidepool
