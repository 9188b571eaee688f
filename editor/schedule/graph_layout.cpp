#include "editor/schedule/graph_layout.h"

#include <QPromise>
#include <QThreadPool>
#include <fmt/core.h>
#include <gvc.h>

#include <memory>

namespace tidepool {
namespace {

constexpr double pointsPerInch = 72;
/// Beyond this many edges, a quick layout is worth more than the best.
constexpr std::size_t mostEdgesForCare = 200;

std::string dotOf(const GraphSketch& sketch)
{
    std::string dot = "digraph { rankdir=LR; nodesep=0.22; ranksep=0.3;\n"
                      "node [shape=box, fixedsize=true, label=\"\"]; edge [arrowhead=none];\n";
    if (sketch.edges.size() > mostEdgesForCare)
        dot += "nslimit=1; mclimit=0.1;\n";

    std::string firstColumn;
    for (std::size_t i = 0; i < sketch.nodes.size(); ++i) {
        const QSizeF inches = sketch.nodes[i].size / pointsPerInch;
        dot += fmt::format("{} [width={:.3f}, height={:.3f}];\n", i, inches.width(), inches.height());
        if (sketch.nodes[i].column == 1)
            firstColumn += fmt::format("{};", i);
    }
    // With the first column pinned, edges of these least lengths put every node in its own column.
    dot += "{ rank=same; " + firstColumn + "}\n";
    for (const GraphSketch::Edge& edge : sketch.edges) {
        dot +=
            fmt::format("{} -> {} [minlen={}, label=<<table border='0' cellpadding='0' cellspacing='0'><tr>"
                        "<td fixedsize='true' width='{:.0f}' height='{:.0f}'></td></tr></table>>];\n",
                        edge.from, edge.to, sketch.nodes[edge.to].column - sketch.nodes[edge.from].column,
                        edge.labelSize.width(), edge.labelSize.height());
    }
    return dot + "}\n";
}

QPointF fromGraphviz(pointf point)
{
    return {point.x, -point.y};
}

GraphLayout::Edge routeOf(Agedge_t* edge)
{
    GraphLayout::Edge route;
    if (!ED_spl(edge))
        return route;
    const bezier& curve = ED_spl(edge)->list[0];
    route.path.moveTo(fromGraphviz(curve.list[0]));
    for (decltype(curve.size) i = 1; i + 2 < curve.size; i += 3)
        route.path.cubicTo(fromGraphviz(curve.list[i]), fromGraphviz(curve.list[i + 1]),
                           fromGraphviz(curve.list[i + 2]));
    route.labelCentre = ED_label(edge) ? fromGraphviz(ED_label(edge)->pos) : route.path.pointAtPercent(0.5);
    return route;
}

GraphLayout runDot(const GraphSketch& sketch)
{
    static GVC_t* const context = gvContext();
    agseterr(AGMAX); // Keeps its warnings off the terminal.
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agmemread(dotOf(sketch).c_str()), &agclose);
    if (!graph || gvLayout(context, graph.get(), "dot") != 0)
        return {};

    const auto nodeAt = [&](std::size_t index) {
        return agnode(graph.get(), std::to_string(index).data(), 0);
    };
    GraphLayout layout;
    for (std::size_t i = 0; i < sketch.nodes.size(); ++i) {
        Agnode_t* node = nodeAt(i);
        layout.nodeCentres.push_back(fromGraphviz(ND_coord(node)));
    }
    for (const GraphSketch::Edge& edge : sketch.edges)
        layout.edges.push_back(routeOf(agedge(graph.get(), nodeAt(edge.from), nodeAt(edge.to), nullptr, 0)));
    gvFreeLayout(context, graph.get());
    return layout;
}

} // namespace

QFuture<GraphLayout> layOutGraph(GraphSketch sketch)
{
    // Graphviz keeps its state in globals, even with a context for each thread.
    static QThreadPool worker;
    worker.setMaxThreadCount(1);

    const auto promise = std::make_shared<QPromise<GraphLayout>>();
    promise->start();
    worker.start([promise, sketch = std::move(sketch)] {
        if (!promise->isCanceled())
            promise->addResult(runDot(sketch));
        promise->finish();
    });
    return promise->future();
}

} // namespace tidepool
