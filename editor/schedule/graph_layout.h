#pragma once

#include <QFuture>
#include <QPainterPath>

#include <vector>

namespace tidepool {

/// Boxes in columns, with labelled arrows from earlier columns to later ones.
struct GraphSketch {
    struct Node {
        QSizeF size;
        /// From 1. A node past the first column has an arrow from the column before it.
        int column = 1;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        QSizeF labelSize;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// Where the parts of a sketch go, in the sketch's order.
struct GraphLayout {
    struct Edge {
        QPainterPath path;
        QPointF labelCentre;
    };

    std::vector<QPointF> nodeCentres;
    std::vector<Edge> edges;
};

/// Runs Graphviz on the one thread that may use it. The layout is empty if that fails.
QFuture<GraphLayout> layOutGraph(GraphSketch sketch);

} // namespace tidepool
