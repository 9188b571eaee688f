#pragma once

#include <QRectF>
#include <QTransform>

#include <optional>

namespace tidepool {

/// Which part of a graph a view shows, and how large. It keeps the graph framed until the user moves it.
class GraphCamera {
public:
    enum class Framing : std::uint8_t {
        Readable, ///< As much as can be read, from the first stage.
        Whole,    ///< All of it, however small that makes it.
    };

    double scale() const { return m_scale; }
    bool isReadable() const;
    QTransform toWidget() const { return {m_scale, 0, 0, m_scale, m_shift.x(), m_shift.y()}; }
    QPointF toGraph(QPointF pixel) const { return toWidget().inverted().map(pixel); }

    /// Nothing once it has been zoomed or panned.
    std::optional<Framing> framing() const { return m_framing; }
    void setFraming(std::optional<Framing> framing) { m_framing = framing; }
    /// Puts the graph's `extent` in the widget's `room`, if it is framing.
    void frame(const QRectF& extent, const QRectF& room);

    /// What is at `pixel` stays there.
    void zoom(double factor, QPointF pixel);
    void pan(QPointF pixels);

private:
    double m_scale = 1;
    QPointF m_shift;
    std::optional<Framing> m_framing = Framing::Readable;
};

} // namespace tidepool
