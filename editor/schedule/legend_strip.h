#pragma once

#include <QWidget>

namespace tidepool {

class ScheduleView;

/// The legend of what a view shows, in as many rows as it needs.
class LegendStrip final : public QWidget {
public:
    explicit LegendStrip(const ScheduleView& view);

    void refresh();

protected:
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override { refresh(); }

private:
    const ScheduleView& m_view;
};

} // namespace tidepool
