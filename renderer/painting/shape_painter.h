#pragma once

#include "core/runtime/draw/draw_list.h"
#include "renderer/painting/gl/shader_program.h"

#include <array>

namespace tidepool {

/// What a shader can paint. Each can also paint the ones before it, with the same pixels.
enum class ShapeDetail : std::uint8_t {
    Flat,      ///< Rounded boxes of one colour, so also circles and lines.
    Decorated, ///< Gradients, borders and glows.
    Curved,    ///< Ellipses and arcs.
};

/// Paints shapes as instanced quads.
///
/// A batch is one draw call, unless it has long stretches that a cheaper shader can paint: a
/// software driver pays for every line of a shader on every pixel.
class ShapePainter {
public:
    ShapePainter();

    void paint(std::span<const ShapeCommand> shapes, const PaintPass& pass);

private:
    /// Consecutive shapes of `m_visible`, for one shader.
    struct Run {
        ShapeDetail detail = ShapeDetail::Flat;
        std::size_t count = 0;
        /// Roughly, in pixels.
        float work = 0;
    };

    void gatherVisible(std::span<const ShapeCommand> shapes, const PaintPass& pass);
    void mergeShortRuns();

    std::array<ShaderProgram, 3> m_programs;
    GlVertexArray m_array;
    GlBuffer m_instances;
    std::vector<ShapeCommand> m_visible;
    std::vector<Run> m_runs;
};

} // namespace tidepool
