#pragma once

#include <QPainterPath>

#include <vector>

namespace tidepool {

/// Boxes in columns, with labelled arrows from earlier columns to later ones.
struct GraphSketch {
    struct Node {
        QSizeF size;
        /// Only the order of columns counts: those with no node take no room.
        int column = 0;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Empty for no label.
        QSizeF labelSize;
        /// It is a plain curve from one side to the other, unless it passes a column.
        bool isPlain = false;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// Where the parts of a sketch go, in the sketch's order.
struct GraphLayout {
    struct Edge {
        QPainterPath path;
        QRectF label;
        /// No free place was found for the label, so it would cover another.
        bool isCrowded = false;
    };

    std::vector<QRectF> nodes;
    std::vector<Edge> edges;
};

/// Runs Graphviz, on any thread, with an effort that is bounded however many edges there are.
/// Throws std::runtime_error if that fails.
GraphLayout layOutGraph(const GraphSketch& sketch);

} // namespace tidepool
