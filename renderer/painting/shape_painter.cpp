#include "renderer/painting/shape_painter.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {

namespace {

/// A run with less work than this saves less than its own draw call would cost.
constexpr float worthADrawCall = 50'000;

ShaderProgram shapeProgram(std::string_view detail)
{
    return {"shape.vert", "shape.frag",
            fmt::format("#define FLAT 0\n#define DECORATED 1\n#define CURVED 2\n#define DETAIL {}", detail)};
}

ShapeDetail detailOf(const ShapeCommand& shape)
{
    if (shape.kind == ShapeKind::Ellipse || shape.kind == ShapeKind::Arc)
        return ShapeDetail::Curved;
    const bool isFlat = shape.outline == 0 && shape.soft == 0 && shape.topColor == shape.bottomColor;
    return isFlat ? ShapeDetail::Flat : ShapeDetail::Decorated;
}

/// Pixels are shaded in blocks, so a shape costs a margin more than its own area.
float workOf(const ShapeCommand& shape, float scale)
{
    const Float2 size = (shape.halfSize + shape.glow()) * (2 * scale) + 4.0F;
    return size.x * size.y;
}

} // namespace

ShapePainter::ShapePainter()
    : m_programs{shapeProgram("FLAT"), shapeProgram("DECORATED"), shapeProgram("CURVED")}
{
    describeVertices(m_array, m_instances, sizeof(ShapeCommand), 1,
                     {{offsetof(ShapeCommand, center), 4},
                      {offsetof(ShapeCommand, axis), 2},
                      {offsetof(ShapeCommand, radius), 3},
                      {offsetof(ShapeCommand, topColor), 4, GL_UNSIGNED_BYTE, true},
                      {offsetof(ShapeCommand, bottomColor), 4, GL_UNSIGNED_BYTE, true},
                      {offsetof(ShapeCommand, outlineColor), 4, GL_UNSIGNED_BYTE, true},
                      {offsetof(ShapeCommand, kind), 1, GL_UNSIGNED_BYTE}});
}

void ShapePainter::paint(std::span<const ShapeCommand> shapes, const PaintPass& pass)
{
    gatherVisible(shapes, pass);
    mergeShortRuns();

    glBindVertexArray(m_array.name());
    std::span<const ShapeCommand> rest = m_visible;
    for (const Run& run : m_runs) {
        m_programs[static_cast<std::size_t>(run.detail)].use(pass);
        uploadBuffer(GL_ARRAY_BUFFER, m_instances, rest.first(run.count));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(run.count));
        ++pass.statistics.drawCalls;
        rest = rest.subspan(run.count);
    }
}

void ShapePainter::gatherVisible(std::span<const ShapeCommand> shapes, const PaintPass& pass)
{
    // Smooth edges and hard lines reach a little beyond their bounds.
    const float margin = 1 + 1 / pass.scale;
    const Bounds visible{pass.visible.min - margin, pass.visible.max + margin};
    m_visible.clear();
    m_runs.clear();
    for (const ShapeCommand& shape : shapes) {
        if (!shape.bounds().overlaps(visible))
            continue;
        m_visible.push_back(shape);
        if (const ShapeDetail detail = detailOf(shape); m_runs.empty() || m_runs.back().detail != detail)
            m_runs.push_back({detail});
        m_runs.back().count += 1;
        m_runs.back().work += workOf(shape, pass.scale);
    }
}

void ShapePainter::mergeShortRuns()
{
    // Of two runs, the one with the cheaper shader would lose by the merge.
    const auto stayApart = [](const Run& first, const Run& second) {
        return first.detail != second.detail &&
               (first.detail < second.detail ? first : second).work >= worthADrawCall;
    };
    std::size_t kept = 0;
    for (const Run run : m_runs) {
        if (kept == 0 || stayApart(m_runs[kept - 1], run)) {
            m_runs[kept++] = run;
        } else {
            Run& last = m_runs[kept - 1];
            last = {std::max(last.detail, run.detail), last.count + run.count, last.work + run.work};
        }
    }
    m_runs.resize(kept);
}

} // namespace tidepool
