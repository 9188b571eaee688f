#pragma once

#include "core/runtime/watching/trace_changes.h"

#include <QAbstractScrollArea>

namespace tidepool {

class Workspace;

/// The changes of one value, newest first, each with its author, its line and the ways to its moment.
///
/// It is no item view, since those lay out every row when one is added, and an hour has 200,000.
class ChangeList final : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Part : std::uint8_t { Body, Source, Before, After };

    explicit ChangeList(Workspace& workspace);

    /// Starts afresh, with only the changes of `author` unless that is empty.
    void reset(const std::string& author);
    /// `trace` may be null.
    void present(const Trace* trace, int playhead);

    const TraceChanges& changes() const { return m_changes; }
    /// Such as "42: 10 → 8, system Poison, game.tide:12".
    QString textOf(int row) const;
    /// In the viewport.
    QRect rectOf(int row, Part part) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override { fitScrollBar(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spot {
        int row = 0;
        Part part = Part::Body;

        bool operator==(const Spot&) const = default;
    };
    /// Names a change, whatever comes to be listed before it.
    struct Mark {
        int tickCount = 0;
        int number = 0;
    };

    const TraceChanges::Item& itemIn(int row) const { return m_changes[m_changes.count() - 1 - row]; }
    Mark markOf(int row) const;
    int rowOf(Mark mark) const;
    /// That of the last change that the match on show has had.
    int playheadRow() const { return m_changes.count() - m_changes.countUpTo(m_playhead); }
    int selectedRow() const;
    std::optional<Spot> spotAt(QPoint point) const;

    void paintRow(QPainter& painter, int row) const;
    void fitScrollBar();
    void scrollTo(int row);
    void select(int row);
    void use(Spot spot);
    void showSource(int row);
    void setHovered(std::optional<Spot> spot);

    Workspace& m_workspace;
    std::string m_author;
    TraceChanges m_changes;
    int m_playhead = -1;
    std::optional<Mark> m_selected;
    std::optional<Spot> m_hovered;
};

} // namespace tidepool
