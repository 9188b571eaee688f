#include "editor/schedule/schedule_view.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

constexpr double smallestScale = 0.02;
constexpr double readableScale = 0.75;
constexpr double largestScale = 3;
constexpr QMarginsF stagePadding(9, 26, 9, 9);

} // namespace

ScheduleView::ScheduleView() : m_leastFramingScale(readableScale)
{
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Far larger than any graph, so that panning is free.
    setSceneRect(-1e6, -1e6, 2e6, 2e6);
    connect(&m_layout, &QFutureWatcherBase::resultReadyAt, this, [this] { place(m_layout.result()); });
}

void ScheduleView::showPlan(const Plan& plan)
{
    scene()->clear();
    m_stageBoxes.clear();
    m_cards.clear();
    m_arrows.clear();

    GraphSketch sketch;
    for (const SystemId system : plan.ids()) {
        m_cards.push_back(std::make_unique<SystemCard>(plan, system));
        sketch.nodes.push_back({m_cards.back()->size(), plan.stage(system)});
        for (const Wait& wait : plan.waits(system)) {
            if (wait.through)
                continue;
            m_arrows.push_back(std::make_unique<WaitArrow>(plan, wait.on, system));
            sketch.edges.push_back({indexOf(wait.on), indexOf(system), m_arrows.back()->labelBox().size()});
        }
    }
    m_layout.cancel();
    m_layout.setFuture(layOutGraph(std::move(sketch)));
}

void ScheduleView::place(const GraphLayout& layout)
{
    if (layout.nodeCentres.size() != m_cards.size()) {
        emit layoutFailed();
        return;
    }
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        m_cards[i]->setPos(layout.nodeCentres[i]);
        const auto stage = static_cast<std::size_t>(m_cards[i]->stage());
        m_stageBoxes.resize(std::max(m_stageBoxes.size(), stage));
        m_stageBoxes[stage - 1] |= m_cards[i]->sceneBoundingRect();
        scene()->addItem(m_cards[i].release());
    }
    for (std::size_t i = 0; i < m_arrows.size(); ++i) {
        m_arrows[i]->follow(layout.edges[i]);
        scene()->addItem(m_arrows[i].release());
    }

    m_extent = scene()->itemsBoundingRect() + stagePadding;
    for (QRectF& box : m_stageBoxes) {
        box += stagePadding;
        box.setTop(m_extent.top());
        box.setBottom(m_extent.bottom());
    }
    frame();
    viewport()->update();
}

void ScheduleView::zoomBy(double factor)
{
    m_leastFramingScale.reset();
    const double zoom = std::clamp(transform().m11() * factor, smallestScale, largestScale);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void ScheduleView::fit()
{
    m_leastFramingScale = smallestScale;
    frame();
}

void ScheduleView::frame()
{
    if (!m_leastFramingScale || m_extent.isEmpty())
        return;
    const QSizeF room = viewport()->size() - QSize(16, 12);
    const double zoom =
        std::clamp(std::min(room.width() / m_extent.width(), room.height() / m_extent.height()),
                   *m_leastFramingScale, 1.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(QRectF(m_extent.topLeft(), m_extent.size().boundedTo(room / zoom)).center());
}

void ScheduleView::drawBackground(QPainter* painter, const QRectF&)
{
    painter->setFont(interfaceFont(11, QFont::DemiBold));
    painter->setBrush(colors().panel);
    for (std::size_t i = 0; i < m_stageBoxes.size(); ++i) {
        painter->setPen(Qt::NoPen);
        painter->drawRoundedRect(m_stageBoxes[i], 9, 9);
        painter->setPen(colors().mutedText);
        painter->drawText(m_stageBoxes[i].adjusted(12, 6, 0, 0), QString("Stage %1").arg(i + 1));
    }
}

void ScheduleView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    frame();
}

void ScheduleView::wheelEvent(QWheelEvent* event)
{
    const QPoint pointer = event->position().toPoint();
    const QPointF anchor = mapToScene(pointer);
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    panBy(pointer - mapFromScene(anchor));
}

void ScheduleView::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->pos();
    if (event->button() != Qt::LeftButton)
        return;
    scene()->clearSelection();
    if (QGraphicsItem* item = itemAt(event->pos()))
        item->setSelected(true);
}

void ScheduleView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        panBy(event->pos() - std::exchange(m_lastPointer, event->pos()));
    else
        QGraphicsView::mouseMoveEvent(event);
}

void ScheduleView::panBy(QPoint pixels)
{
    m_leastFramingScale.reset();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

} // namespace tidepool
