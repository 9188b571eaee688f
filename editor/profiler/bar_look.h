#pragma once

#include "core/runtime/profile/timeline.h"

#include <QWidget>

class QPainter;

namespace tidepool {

/// Each kind has a pattern of its own besides its colour. The label is written if there is room.
void paintBar(QPainter& painter, const QRectF& area, const TimelineBar& bar);

/// Says what the looks of bars mean.
class BarLegend final : public QWidget {
public:
    BarLegend();

protected:
    void paintEvent(QPaintEvent*) override;
};

} // namespace tidepool
