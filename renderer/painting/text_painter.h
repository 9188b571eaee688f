#pragma once

#include "renderer/painting/gl/shader_program.h"
#include "renderer/painting/gl/triangle_buffer.h"
#include "renderer/painting/text/glyph_atlas.h"

namespace tidepool {

/// Paints text from glyphs that are rasterized at their size in physical pixels.
class TextPainter {
public:
    void paint(std::span<const TextCommand> texts, const DrawLayer& layer, const PaintPass& pass);

private:
    /// How one line's glyphs get to the screen.
    struct LineStyle {
        /// From line heights to physical pixels.
        Affine toPixels;
        /// The pixels of a raster to a line height, along each axis.
        Float2 rasterScale;
        /// From a raster's pixels to the screen's, without the move.
        Affine rasterToPixels;
        /// Each pixel of a raster lands on one of the screen.
        bool isAligned = false;
        Rgba8 color;
    };

    static LineStyle styleOf(const TextCommand& text, float scale);
    void addGlyph(const PlacedGlyph& glyph, const LineStyle& style, const PaintPass& pass);
    void addTile(const GlyphTile& tile, const Affine& toScreen, Rgba8 color, const PaintPass& pass);
    void flush(const PaintPass& pass);

    ShaderProgram m_program{"triangle.vert", "glyph.frag"};
    GlyphAtlas m_atlas;
    TriangleBuffer m_triangles;
    std::vector<ScreenVertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

} // namespace tidepool
