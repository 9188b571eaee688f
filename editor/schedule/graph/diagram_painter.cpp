#include "editor/schedule/graph/diagram_painter.h"

#include "core/schedule/relation.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

constexpr double titleRowHeight = 18;
constexpr std::size_t mostArrowsAtFullWidth = 100;
constexpr double legendSampleWidth = 25;

class Spotlight {
public:
    Spotlight(const Diagram& diagram, const DiagramMarks& marks) : m_marks(marks)
    {
        if (marks.selected.size() == 2)
            m_chain = relate(*diagram.plan, marks.selected[0], marks.selected[1]).chain;
        for (const SystemCard& card : diagram.cards) {
            if (!marks.search.isEmpty() && !card.mentions(marks.search))
                m_unsought.insert(card.system());
        }
    }

    Emphasis on(SystemId system) const
    {
        if (std::ranges::count(m_marks.selected, system) > 0)
            return Emphasis::Selected;
        if (std::ranges::count(m_chain, system) > 0)
            return Emphasis::Related;
        return m_unsought.contains(system) ? Emphasis::Faded : Emphasis::Plain;
    }

    Emphasis on(WaitBetween wait) const
    {
        const Emphasis from = on(wait.earlier);
        const Emphasis to = on(wait.later);
        if (m_marks.selected.empty() || !m_marks.fadesOtherArrows)
            return std::min(from, to);
        if (m_marks.selected.size() == 1)
            return std::max(from, to) == Emphasis::Selected ? Emphasis::Related : Emphasis::Faded;
        return std::min(from, to) >= Emphasis::Related ? Emphasis::Selected : Emphasis::Faded;
    }

private:
    const DiagramMarks& m_marks;
    std::vector<SystemId> m_chain;
    std::set<SystemId> m_unsought;
};

QRectF boxOfBand(const Diagram::Band& band, const QTransform& toPage, double top, double bottom)
{
    return {QPointF(toPage.map(QPointF(band.left, 0)).x(), top),
            QPointF(toPage.map(QPointF(band.right, 0)).x(), bottom)};
}

void paintBands(QPainter& painter, const Diagram& diagram, const QTransform& toPage, const QRectF& page)
{
    const QRectF extent = toPage.mapRect(diagram.extent).intersected(page.adjusted(0, -20, 0, 20));
    if (extent.isEmpty())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colors().matchEntity, 14));
    for (const Diagram::Band& band : diagram.phases)
        painter.drawRect(boxOfBand(band, toPage, extent.top() - titleRowHeight, extent.bottom()));
    painter.setBrush(withAlpha(colors().text, 9));
    for (const Diagram::Band& band : diagram.stages)
        painter.drawRect(boxOfBand(band, toPage, extent.top(), extent.bottom()));
}

void paintTitles(QPainter& painter, const Diagram& diagram, const QTransform& toPage, const QRectF& page)
{
    const double top = std::max(page.top(), toPage.mapRect(diagram.extent).top() - titlesHeight(diagram));
    painter.setFont(interfaceFont(11, QFont::DemiBold));
    const QFontMetricsF metrics(painter.font());
    const auto paintTitle = [&](const Diagram::Band& band, int row, const QColor& fill, const QColor& ink) {
        const double y = top + row * titleRowHeight;
        const QRectF box = boxOfBand(band, toPage, y, y + titleRowHeight).intersected(page);
        if (box.isEmpty())
            return;
        painter.fillRect(box, fill);
        painter.setPen(ink);
        // "Stage 12" gives way to "12", and "Phase.Move" to "Move".
        for (const QString& title : {band.title, band.title.section(' ', -1).section('.', -1)}) {
            if (metrics.horizontalAdvance(title) + 4 <= box.width()) {
                painter.drawText(box, Qt::AlignCenter, title);
                return;
            }
        }
    };
    for (const Diagram::Band& band : diagram.phases)
        paintTitle(band, band.row, colors().hover, colors().matchEntity);
    for (const Diagram::Band& band : diagram.stages)
        paintTitle(band, diagram.phaseRows, colors().raised, colors().mutedText);
}

} // namespace

double titlesHeight(const Diagram& diagram)
{
    return (diagram.phaseRows + 1) * titleRowHeight;
}

void paintDiagram(QPainter& painter, const Diagram& diagram, const DiagramMarks& marks,
                  const QTransform& toPage, const QRectF& page)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintBands(painter, diagram, toPage, page);

    const Spotlight spotlight(diagram, marks);
    const double scale = toPage.m11();
    const QRectF visible = toPage.inverted().mapRect(page);
    std::vector<std::pair<Emphasis, const WaitArrow*>> arrows;
    for (const WaitArrow& arrow : diagram.arrows) {
        if (arrow.bounds().intersects(visible))
            arrows.emplace_back(spotlight.on(arrow.wait()), &arrow);
    }
    std::ranges::stable_sort(arrows, {}, [](const auto& each) { return each.first; });

    const bool isCrowd = marks.thinsCrowds && arrows.size() > mostArrowsAtFullWidth;
    painter.save();
    painter.setTransform(toPage, true);
    for (const auto& [emphasis, arrow] : arrows)
        arrow->paintLine(painter, scale, emphasis, marks.costs.criticalPath.contains(arrow->wait()), isCrowd);
    for (const auto& [emphasis, arrow] : arrows)
        arrow->paintLabel(painter, scale, emphasis);
    painter.setOpacity(1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(WaitKind::Phase));
    for (const QRectF& gate : diagram.gates)
        painter.drawRoundedRect(gate.adjusted(0, -14, 0, 14), 3, 3);
    for (const SystemCard& card : diagram.cards) {
        if (card.box().intersects(visible))
            card.paint(painter, scale, spotlight.on(card.system()), marks.costs);
    }
    painter.restore();
    paintTitles(painter, diagram, toPage, page);
}

DiagramLegend::DiagramLegend(const Diagram& diagram, const PlanCosts& costs, double width)
{
    const QFontMetricsF metrics(interfaceFont(11));
    QPointF next;
    const auto add = [&](std::optional<WaitKind> kind, const QString& text) {
        const QSizeF size(legendSampleWidth + 4 + metrics.horizontalAdvance(text), titleRowHeight);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + titleRowHeight};
        m_entries.push_back({kind, text, {next, size}});
        next.rx() += size.width() + 9;
    };
    std::set<WaitKind> kinds;
    for (const WaitArrow& arrow : diagram.arrows)
        kinds.insert(arrow.kind());
    for (const WaitKind kind : kinds)
        add(kind, nameOf(kind));
    if (costs.hasTimes())
        add({}, "critical path, " + durationText(costs.criticalPath.length) +
                    (costs.recent.isOptimized ? "" : " (unoptimised)"));
}

double DiagramLegend::height() const
{
    return m_entries.empty() ? 0 : m_entries.back().box.bottom();
}

void DiagramLegend::paint(QPainter& painter, QPointF topLeft) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setFont(interfaceFont(11));
    for (const Entry& entry : m_entries) {
        const QRectF box = entry.box.translated(topLeft);
        QPainterPath sample({box.left(), box.center().y()});
        sample.lineTo(box.left() + legendSampleWidth, box.center().y());
        if (entry.kind)
            paintWait(painter, sample, *entry.kind, colorOf(*entry.kind), 0.85);
        else
            paintCriticalStripe(painter, sample, 1);
        painter.setPen(colors().mutedText);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, entry.text);
    }
}

} // namespace tidepool
