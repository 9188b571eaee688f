#pragma once

#include <optional>

namespace tidepool {

/// Which of the recorded ticks a track shows. Places on the track go from 0 at its left to 1 at its right.
class TickScale {
public:
    void setRecorded(int first, int last);

    double from() const { return m_zoom ? m_zoom->from : m_first; }
    double span() const { return m_zoom ? m_zoom->span : wholeSpan(); }
    double placeOf(double tick) const { return (tick - from()) / span(); }
    /// The nearest that is recorded.
    int tickAt(double place) const;
    /// The ticks between labels: a round number of them or of seconds, and at least `least`.
    static int roundStride(double least, int tickRate);

    bool isZoomed() const { return m_zoom.has_value(); }
    bool canZoomIn() const { return span() > shortestSpan; }
    /// The tick at `place` stays there.
    void zoom(double factor, double place);
    void showAll() { m_zoom.reset(); }
    void pan(double places) { show(from() + places * span(), span()); }
    /// Pans no further than it must.
    void reveal(int tick);

private:
    struct Zoom {
        double from = 0;
        double span = 0;
    };

    static constexpr double shortestSpan = 20;

    double wholeSpan() const;
    void show(double start, double length);

    int m_first = 0;
    int m_last = 0;
    std::optional<Zoom> m_zoom;
};

} // namespace tidepool
