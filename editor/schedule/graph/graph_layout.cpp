#include "editor/schedule/graph/graph_layout.h"

#include <fmt/core.h>
#include <gvc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <stdexcept>

namespace tidepool {
namespace {

constexpr double pointsPerInch = 72;

// Dot makes a node wherever an edge passes a column, and twice as many if there are labels. Its time
// grows faster than their number, so its effort is budgeted in such steps.
constexpr std::size_t mostStepsForCare = 300;
constexpr std::size_t mostStepsRouted = 1000;
constexpr double gapForLabels = 120;

QPointF fromGraphviz(pointf point)
{
    return {point.x, -point.y};
}

QRectF boxAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Where a path that leads to the right passes `x`.
QPointF pointOfPathAt(const QPainterPath& path, double x)
{
    const QPolygonF points = path.toSubpathPolygons().value(0);
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QLineF piece(points[i - 1], points[i]);
        if (piece.x1() <= x && x < piece.x2())
            return piece.pointAt((x - piece.x1()) / piece.dx());
    }
    return path.currentPosition();
}

/// A small graph is all left to dot. Of a large one it gets the shortest edges, which decide most of
/// the order, and no labels; the other edges are plain curves, and labels go where there is room.
class DotRun {
public:
    explicit DotRun(const GraphSketch& sketch) : m_sketch(sketch), m_routed(sketch.edges.size())
    {
        for (const GraphSketch::Node& node : sketch.nodes)
            m_ranks[node.column];
        std::size_t rank = 0;
        for (auto& entry : m_ranks)
            entry.second = rank++;

        std::iota(m_routed.begin(), m_routed.end(), 0);
        std::ranges::stable_sort(m_routed, {}, [this](std::size_t edge) { return stepsOf(edge); });
        std::size_t steps = 0;
        std::size_t affordable = 0;
        while (affordable < m_routed.size() && (steps += stepsOf(m_routed[affordable])) <= mostStepsRouted)
            ++affordable;
        m_routed.resize(affordable);
        m_isCareful = steps <= mostStepsForCare;
    }

    GraphLayout run() &&
    {
        runDot();
        for (std::size_t i = 0; i < m_sketch.edges.size(); ++i) {
            if (m_layout.edges[i].path.isEmpty())
                curve(i);
            if (m_layout.edges[i].label.isEmpty() && !m_sketch.edges[i].labelSize.isEmpty())
                placeLabel(i);
        }
        return std::move(m_layout);
    }

private:
    std::size_t rankOf(std::size_t node) const { return m_ranks.at(m_sketch.nodes[node].column); }
    std::size_t stepsOf(std::size_t edge) const
    {
        return rankOf(m_sketch.edges[edge].to) - rankOf(m_sketch.edges[edge].from);
    }

    std::string dotText() const
    {
        std::string dot = "digraph { rankdir=LR; nodesep=0.2;\n"
                          "node [shape=box, fixedsize=true, label=\"\", width=0.01, height=0.01];\n"
                          "edge [arrowhead=none];\n";
        dot += m_isCareful
                   ? std::string("ranksep=0.36; mclimit=4;\n")
                   : fmt::format("ranksep={:.2f}; nslimit=1; mclimit=0.1;\n", gapForLabels / pointsPerInch);

        std::vector<std::string> members(m_ranks.size());
        for (std::size_t i = 0; i < m_sketch.nodes.size(); ++i) {
            const QSizeF inches = m_sketch.nodes[i].size / pointsPerInch;
            members[rankOf(i)] +=
                fmt::format("{} [width={:.3f}, height={:.3f}]; ", i, inches.width(), inches.height());
        }
        // A chain of specks, one in each column, keeps the columns in order whatever edges there are.
        for (std::size_t rank = 0; rank < members.size(); ++rank) {
            dot += fmt::format("{{ rank=same; c{}; {}}}\n", rank, members[rank]);
            if (rank > 0)
                dot += fmt::format("c{} -> c{} [weight=0];\n", rank - 1, rank);
        }
        for (const std::size_t index : m_routed) {
            const GraphSketch::Edge& edge = m_sketch.edges[index];
            dot += fmt::format("{} -> {}", edge.from, edge.to);
            if (m_isCareful && !edge.labelSize.isEmpty())
                dot += fmt::format(" [label=<<table border='0' cellpadding='0' cellspacing='0'><tr><td "
                                   "fixedsize='true' width='{:.0f}' height='{:.0f}'></td></tr></table>>]",
                                   edge.labelSize.width(), edge.labelSize.height());
            dot += ";\n";
        }
        return dot + "}\n";
    }

    void runDot()
    {
        // Graphviz keeps its state in globals, even with a context for each thread.
        static std::mutex turn;
        const std::scoped_lock lock(turn);
        static GVC_t* const context = gvContext();
        agseterr(AGMAX); // Keeps its warnings off the terminal.
        const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agmemread(dotText().c_str()), &agclose);
        if (!graph || gvLayout(context, graph.get(), "dot") != 0)
            throw std::runtime_error("Graphviz could not lay out the graph");

        const auto nodeAt = [&](std::size_t i) { return agnode(graph.get(), std::to_string(i).data(), 0); };
        m_columns.resize(m_ranks.size());
        for (std::size_t i = 0; i < m_sketch.nodes.size(); ++i) {
            m_layout.nodes.push_back(boxAround(fromGraphviz(ND_coord(nodeAt(i))), m_sketch.nodes[i].size));
            m_columns[rankOf(i)].box |= m_layout.nodes.back();
        }
        m_layout.edges.resize(m_sketch.edges.size());
        for (const std::size_t i : m_routed)
            follow(i, agedge(graph.get(), nodeAt(m_sketch.edges[i].from), nodeAt(m_sketch.edges[i].to),
                             nullptr, 0));
        gvFreeLayout(context, graph.get());
    }

    void follow(std::size_t index, Agedge_t* edge)
    {
        if (!ED_spl(edge) || (m_sketch.edges[index].isPlain && stepsOf(index) == 1))
            return;
        GraphLayout::Edge& route = m_layout.edges[index];
        const bezier& spline = ED_spl(edge)->list[0];
        route.path.moveTo(fromGraphviz(spline.list[0]));
        for (decltype(spline.size) i = 1; i + 2 < spline.size; i += 3)
            route.path.cubicTo(fromGraphviz(spline.list[i]), fromGraphviz(spline.list[i + 1]),
                               fromGraphviz(spline.list[i + 2]));
        if (ED_label(edge))
            route.label = boxAround(fromGraphviz(ED_label(edge)->pos), m_sketch.edges[index].labelSize);
    }

    void curve(std::size_t index)
    {
        const QRectF& from = m_layout.nodes[m_sketch.edges[index].from];
        const QRectF& to = m_layout.nodes[m_sketch.edges[index].to];
        const QPointF start(from.right(), from.center().y());
        const QPointF end(to.left(), to.center().y());
        const QPointF pull((end.x() - start.x()) * 0.7, 0);
        QPainterPath& path = m_layout.edges[index].path;
        path.moveTo(start);
        path.cubicTo(start + pull, end - pull, end);
    }

    /// In the first gap between columns that has room where the edge passes.
    void placeLabel(std::size_t index)
    {
        const GraphSketch::Edge& edge = m_sketch.edges[index];
        GraphLayout::Edge& route = m_layout.edges[index];
        for (std::size_t rank = rankOf(edge.from); rank < rankOf(edge.to); ++rank) {
            const double middle = std::midpoint(m_columns[rank].box.right(), m_columns[rank + 1].box.left());
            route.label = boxAround(pointOfPathAt(route.path, middle), edge.labelSize);
            std::vector<QRectF>& taken = m_columns[rank].labelsAfter;
            if (std::ranges::none_of(taken,
                                     [&](const QRectF& other) { return other.intersects(route.label); })) {
                taken.push_back(route.label);
                return;
            }
        }
        route.isCrowded = true;
    }

    struct Column {
        QRectF box;
        std::vector<QRectF> labelsAfter;
    };

    const GraphSketch& m_sketch;
    std::map<int, std::size_t> m_ranks;
    /// The edges that dot gets.
    std::vector<std::size_t> m_routed;
    bool m_isCareful = true;
    std::vector<Column> m_columns;
    GraphLayout m_layout;
};

} // namespace

GraphLayout layOutGraph(const GraphSketch& sketch)
{
    return sketch.nodes.empty() ? GraphLayout() : DotRun(sketch).run();
}

} // namespace tidepool
