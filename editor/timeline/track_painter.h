#pragma once

#include "editor/timeline/tick_scale.h"

#include <QPainter>

#include <vector>

namespace tidepool {

/// Something that happened at a tick, to be found again.
struct TrackMark {
    enum class Kind : std::uint8_t { Edit, Reload, Difference, Fault };

    Kind kind = Kind::Edit;
    int tick = 0;

    QString description() const;
};

/// All that a track shows. Every place is a number of ticks that have run.
struct TrackState {
    int first = 0;
    int last = 0;
    int position = 0;
    /// Differs from `position` while a seek is under way.
    int destination = 0;
    int tickRate = 60;
    bool isRewound = false;
    /// Later ones are painted over earlier ones.
    std::vector<TrackMark> marks;
};

/// Paints a ruler, under it the band of recorded ticks, and under that the marks.
class TrackPainter {
public:
    static constexpr int height = 40;
    /// Room for the handle at either end.
    static constexpr double inset = 9;
    static constexpr double marksTop = 28;

    TrackPainter(QWidget& track, const TickScale& scale, const TrackState& state);

    void paint(bool hasFocus, std::optional<int> hovered);

private:
    void paintRuler();
    void paintBand();
    void paintMarks();
    void paintOverview();
    void paintHandle(bool hasFocus);
    void paintHover(int tick);
    double xOf(double tick) const;
    QColor handleColor() const;

    QPainter m_painter;
    const TickScale& m_scale;
    const TrackState& m_state;
    double m_width;
};

} // namespace tidepool
