#include "editor/profiler/history_chart.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::size_t fewestChartSlots = 120;
constexpr double chartCaptionHeight = 16;

double ratioOf(std::chrono::nanoseconds part, std::chrono::nanoseconds whole)
{
    return static_cast<double>(part.count()) / static_cast<double>(std::max<std::int64_t>(whole.count(), 1));
}

} // namespace

HistoryChart::HistoryChart()
{
    setFixedHeight(62);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName("Recent times");
}

void HistoryChart::present(const QString& noun, std::vector<SampleSummary> samples,
                           std::chrono::nanoseconds budget)
{
    m_noun = noun;
    m_samples = std::move(samples);
    m_budget = budget;
    update();
}

void HistoryChart::setMarked(std::optional<std::uint64_t> serial)
{
    m_marked = serial;
    update();
}

QRectF HistoryChart::slotOf(std::size_t index) const
{
    const double slotWidth = width() / static_cast<double>(std::max(m_samples.size(), fewestChartSlots));
    return {static_cast<double>(index) * slotWidth, chartCaptionHeight, slotWidth,
            height() - chartCaptionHeight};
}

const SampleSummary* HistoryChart::sampleAt(double x) const
{
    if (m_samples.empty())
        return nullptr;
    const double slotWidth = slotOf(0).width();
    const double reach = slotWidth < 3 ? 2 : 0;
    const auto at = [&](double place) {
        const auto index = static_cast<std::ptrdiff_t>(place / slotWidth);
        return m_samples.begin() + std::clamp<std::ptrdiff_t>(index, 0, std::ssize(m_samples) - 1);
    };
    return &*std::ranges::max_element(at(x - reach), at(x + reach) + 1, {}, &SampleSummary::time);
}

bool HistoryChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const SampleSummary* sample = sampleAt(help->x()))
        QToolTip::showText(help->globalPos(),
                           QString("%1 %2: %3%4")
                               .arg(m_noun)
                               .arg(sample->number)
                               .arg(durationText(sample->time), sample->isOptimized ? "" : ", unoptimised"),
                           this);
    return true;
}

void HistoryChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().well);
    if (m_samples.empty())
        return;
    painter.setFont(interfaceFont(11));
    paintUnoptimized(painter);

    // Under a budget far above them, the bars would all be flat.
    const std::chrono::nanoseconds slowest = std::ranges::max(m_samples, {}, &SampleSummary::time).time;
    const std::chrono::nanoseconds top = slowest * 4 < m_budget ? slowest : std::max(slowest, m_budget);
    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const SampleSummary& sample = m_samples[index];
        QRectF bar = slotOf(index);
        bar.setTop(bar.bottom() - std::max(bar.height() * ratioOf(sample.time, top), 1.0));
        bar.setWidth(bar.width() >= 3 ? bar.width() - 1 : std::max(bar.width(), 1.0));
        painter.fillRect(bar, sample.time > m_budget ? colors().error
                              : sample.isOptimized   ? colors().matchEntity
                                                     : colors().faintText);
    }
    paintBudget(painter, top);

    if (const auto marked = std::ranges::find(m_samples, m_marked, &SampleSummary::serial);
        marked != m_samples.end()) {
        painter.setPen(hasFocus() ? colors().accent : colors().text);
        painter.drawRect(slotOf(static_cast<std::size_t>(marked - m_samples.begin())).adjusted(-1, 0, 0, -1));
    }
}

void HistoryChart::paintUnoptimized(QPainter& painter) const
{
    // Optimised code takes over once, and stays.
    const auto count =
        static_cast<std::size_t>(std::ranges::count(m_samples, false, &SampleSummary::isOptimized));
    if (count == 0)
        return;
    const QRectF band = slotOf(0).united(slotOf(count - 1));
    painter.fillRect(band, QBrush(colors().border, Qt::BDiagPattern));
    painter.setPen(colors().mutedText);
    painter.drawText(QRectF(4, 0, width(), chartCaptionHeight), Qt::AlignVCenter, "Unoptimised");
}

void HistoryChart::paintBudget(QPainter& painter, std::chrono::nanoseconds top) const
{
    QString caption = "Budget " + durationText(m_budget);
    if (top != m_budget)
        caption = "Slowest " + durationText(top) + "  ·  " + caption + (top < m_budget ? " ↑" : "");
    painter.setPen(colors().mutedText);
    painter.drawText(QRectF(0, 0, width() - 4, chartCaptionHeight), Qt::AlignVCenter | Qt::AlignRight,
                     caption);
    if (top < m_budget)
        return;
    const double y = height() - slotOf(0).height() * ratioOf(m_budget, top);
    painter.setPen(QPen(colors().warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(0, y, width(), y));
}

void HistoryChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void HistoryChart::mouseMoveEvent(QMouseEvent* event)
{
    if (const SampleSummary* sample = sampleAt(event->position().x());
        sample && event->buttons() & Qt::LeftButton)
        emit picked(sample->serial);
}

void HistoryChart::keyPressEvent(QKeyEvent* event)
{
    const bool isBack = event->key() == Qt::Key_Left;
    if (m_samples.empty() || (!isBack && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::uint64_t from = m_marked.value_or(m_samples.back().serial);
    const std::uint64_t to = isBack ? std::max<std::uint64_t>(from, 1) - 1 : from + 1;
    emit picked(std::clamp(to, m_samples.front().serial, m_samples.back().serial));
}

} // namespace tidepool
