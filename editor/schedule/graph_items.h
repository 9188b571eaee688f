#pragma once

#include "core/schedule/plan.h"
#include "editor/schedule/graph_layout.h"

#include <QGraphicsItem>

namespace tidepool {

/// A system: its name, what it reads and writes, and what it waits for. Its position is its centre.
class SystemCard final : public QGraphicsItem {
public:
    static constexpr int Type = UserType + 1;

    SystemCard(const Plan& plan, SystemId system);

    SystemId system() const { return m_system; }
    int stage() const { return m_stage; }
    QSizeF size() const { return m_size; }

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    struct Line {
        QString verb;
        QColor color;
        QString names;
    };

    QRectF box() const { return {QPointF(-m_size.width() / 2, -m_size.height() / 2), m_size}; }

    SystemId m_system;
    int m_stage;
    QString m_name;
    QString m_kind;
    std::vector<Line> m_lines;
    QSizeF m_size;
};

/// An arrow to a system from one that it waits for, labelled with why.
class WaitArrow final : public QGraphicsItem {
public:
    static constexpr int Type = UserType + 2;

    WaitArrow(const Plan& plan, SystemId earlier, SystemId later);

    SystemId earlier() const { return m_earlier; }
    SystemId later() const { return m_later; }
    const QString& label() const { return m_label; }
    QRectF labelBox() const { return m_labelBox; }
    /// Call it before adding the arrow to a scene.
    void follow(const GraphLayout::Edge& route);

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_shape.controlPointRect(); }
    QPainterPath shape() const override { return m_shape; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    SystemId m_earlier;
    SystemId m_later;
    /// An order that the user asked for is dashed, and one that the data demands is solid.
    bool m_isRequested;
    QString m_label;
    QRectF m_labelBox;
    QPainterPath m_path;
    QPolygonF m_head;
    QPainterPath m_shape;
};

} // namespace tidepool
