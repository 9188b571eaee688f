#include "editor/viewport/arrows/arrow_painting.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/viewport/overlays.h"
#include "editor/widgets/wording.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

constexpr qsizetype mostNamedArrows = 24;

/// The colour of each kind of arrow.
class ArrowColors {
public:
    ArrowColors(const Program& program, const Colors& all)
        : m_ofReferences(all.matchEntity), m_colors(program.components.size())
    {
        const auto& palette = all.relationships;
        std::set<std::size_t> taken;
        for (std::size_t index = 0; index < program.components.size(); ++index) {
            const Program::Component& component = program.components[index];
            if (!component.relationship || index == static_cast<std::size_t>(program.childOf))
                continue;
            if (taken.size() == palette.size())
                taken.clear();
            std::size_t choice = qChecksum(component.type->name) % palette.size();
            while (!taken.insert(choice).second)
                choice = (choice + 1) % palette.size();
            m_colors[index] = palette[choice];
        }
    }

    const ThemeColor& operator[](std::optional<ComponentId> relationship) const
    {
        return relationship ? m_colors[static_cast<std::size_t>(*relationship)] : m_ofReferences;
    }

private:
    ThemeColor m_ofReferences;
    std::vector<ThemeColor> m_colors;
};

void paintHairline(QPainter& painter, const Arrow& arrow, const QRectF& screen, const QColor& color)
{
    const QPolygonF& points = arrow.shape.points();
    if (const std::optional<QLineF> line = clipped({points.first(), points.last()}, screen)) {
        painter.setPen(QPen(withAlpha(color, arrow.isStressed ? 230 : 120), 0));
        painter.drawLine(*line);
    }
}

} // namespace

ThemeColor colorOfRelationship(const Program& program, ComponentId relationship)
{
    return ArrowColors(program, colors())[relationship];
}

void paintArrows(QPainter& painter, const Sight& sight, const ArrowLayout& layout, const Arrow* hovered)
{
    if (layout.arrows.empty())
        return;
    const ArrowColors colorOf(*sight.program(), overlayColors());
    const QRectF& screen = sight.projection().screen();
    const int unstressed = layout.arrows.back().isStressed ? 100 : 190;
    for (const Arrow& arrow : layout.arrows) {
        const QColor& color = colorOf[arrow.link.relationship];
        if (arrow.isHairline)
            paintHairline(painter, arrow, screen, color);
        else if (!arrow.link.relationship)
            arrow.shape.paint(painter, withAlpha(color, arrow.isStressed ? 255 : 90), 1.25);
        else
            arrow.shape.paint(painter, withAlpha(color, arrow.isStressed ? 255 : unstressed),
                              arrow.isStressed ? 2.5 : 1.5);
    }
    if (hovered)
        hovered->shape.paint(painter, colorOf[hovered->link.relationship], 3.5);
    if (layout.leftOut > 0) {
        const std::size_t drawn = layout.arrows.size();
        paintNote(painter, {8, 8},
                  QString("%1 of %2. Zoom in or select to see the rest.")
                      .arg(countText(drawn), counted(drawn + layout.leftOut, "arrow", "arrows")));
    }
}

void paintArrowNames(QPainter& painter, const Sight& sight, const ArrowLayout& layout, const Arrow* hovered)
{
    if (layout.arrows.empty())
        return;
    const ArrowColors colorOf(*sight.program(), overlayColors());
    painter.setFont(interfaceFont(11));
    QList<QRectF> plates;
    const auto name = [&](const Arrow& arrow) {
        const std::optional<ComponentId> relationship = arrow.link.relationship;
        const std::optional<QPointF> center =
            arrow.shape.pointOn(sight.projection().screen().adjusted(30, 10, -30, -10), arrow.namedAt);
        if (!center)
            return;
        const QString text =
            relationship ? toQString(lastPartOf((*sight.program())[*relationship].type->name)) : "reference";
        QRectF plate({}, painter.fontMetrics().size(0, text) + QSize(10, 2));
        plate.moveCenter(*center);
        // On a short arrow or a loop, it would cover the head.
        if (plate.adjusted(-14, -14, 14, 14).contains(arrow.shape.points().last()) ||
            arrow.link.from == arrow.link.to)
            plate.moveBottom(arrow.shape.points().boundingRect().top() - 5);
        if (std::ranges::any_of(plates, [&](const QRectF& other) { return other.intersects(plate); }))
            return;
        plates << plate;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(overlayColors().window, 235));
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(colorOf[relationship]);
        painter.drawText(plate, Qt::AlignCenter, text);
    };
    if (hovered)
        name(*hovered);
    for (const Arrow& arrow : layout.arrows) {
        if (arrow.isStressed && !arrow.isHairline && arrow.link.relationship &&
            plates.size() < mostNamedArrows)
            name(arrow);
    }
}

} // namespace tidepool
