#include "renderer/painting/text/glyph_tile.h"

#include <QPainter>

namespace tidepool {

namespace {

QPainterPath pathOf(const GlyphTile& tile)
{
    const auto& elements = tile.glyph->outline;
    const auto pointAt = [&](std::size_t index) {
        return QPointF(elements[index].x * tile.scale.x + tile.shift, elements[index].y * tile.scale.y);
    };
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (std::size_t i = 0; i < elements.size(); ++i) {
        switch (elements[i].type) {
        case QPainterPath::MoveToElement: path.moveTo(pointAt(i)); break;
        case QPainterPath::LineToElement: path.lineTo(pointAt(i)); break;
        case QPainterPath::CurveToElement: path.cubicTo(pointAt(i), pointAt(i + 1), pointAt(i + 2)); break;
        case QPainterPath::CurveToDataElement: break;
        }
    }
    return path;
}

/// QPainter would cut curves into lines that stray a quarter of a pixel, which shows in small letters.
QPainterPath finelyFlattened(const QPainterPath& path)
{
    constexpr double fineness = 16;
    QPainterPath flattened;
    flattened.setFillRule(path.fillRule());
    for (const QPolygonF& polygon : path.toSubpathPolygons(QTransform::fromScale(fineness, fineness)))
        flattened.addPolygon(polygon);
    return QTransform::fromScale(1 / fineness, 1 / fineness).map(flattened);
}

} // namespace

QRect GlyphTile::wholeGlyph() const
{
    const Float2 min = glyph->bounds.min * scale;
    const Float2 max = glyph->bounds.max * scale;
    const QRect covered =
        QRectF(QPointF(min.x + shift, min.y), QPointF(max.x + shift, max.y)).toAlignedRect();
    // A turned glyph needs a clear rim to fade into.
    return covered.adjusted(-1, -1, 1, 1);
}

QImage GlyphTile::rasterize() const
{
    const QRect padded = area.adjusted(-1, -1, 1, 1);
    QImage image(padded.size(), QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-padded.topLeft());
    painter.fillPath(finelyFlattened(pathOf(*this)), Qt::black);
    painter.end();
    return image;
}

} // namespace tidepool
