#include "renderer/painting/text_painter.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace tidepool {

namespace {

/// Larger text is magnified from this many pixels to a line.
constexpr double largestRaster = 8192;
/// Smaller text is only a smudge, and is left out.
constexpr double smallestRaster = 0.5;
/// Larger glyphs start on whole pixels, as the error no longer shows in their spacing.
constexpr float largestWithFractions = 48;

/// Rounds to about one part in a hundred, so that text which grows smoothly reuses its rasters.
/// Whole and half sizes up to 64 stay exact.
float rasterSize(double pixels)
{
    const double step = std::max(std::exp2(std::floor(std::log2(pixels)) - 6), 0.25);
    return static_cast<float>(std::clamp(std::round(pixels / step) * step, smallestRaster, largestRaster));
}

Bounds boundsOfArea(const QRect& area)
{
    return {Float2(area.left(), area.top()), Float2(area.right() + 1, area.bottom() + 1)};
}

} // namespace

TextPainter::LineStyle TextPainter::styleOf(const TextCommand& text, float scale)
{
    const Affine toPixels = Affine::of({0, 0}, 0, Float2(scale)) * text.toScreen();
    const glm::dvec2 size(glm::length(toPixels.x), glm::length(toPixels.y));
    const Float2 raster(rasterSize(size.x), rasterSize(size.y));
    const bool isAligned =
        toPixels.x.x == size.x && toPixels.y.y == size.y && std::max(size.x, size.y) <= largestRaster;
    return {toPixels, raster,
            isAligned ? Affine{} : Affine{toPixels.x / double{raster.x}, toPixels.y / double{raster.y}},
            isAligned, text.color};
}

void TextPainter::paint(std::span<const TextCommand> texts, const DrawLayer& layer, const PaintPass& pass)
{
    for (const TextCommand& text : texts) {
        // Accents and italics reach out of the line's box.
        const Bounds reach = text.toScreen().bounds({{-1, -1}, {text.width + 1, 2}});
        const float height = glm::length(text.down) * pass.scale;
        if (height < smallestRaster || !reach.overlaps(pass.visible))
            continue;
        const LineStyle style = styleOf(text, pass.scale);
        const auto line = TextShaper::shared().shape(layer.textOf(text), text.font);
        for (const PlacedGlyph& glyph : line->glyphs)
            addGlyph(glyph, style, pass);
    }
    flush(pass);
}

void TextPainter::addGlyph(const PlacedGlyph& glyph, const LineStyle& style, const PaintPass& pass)
{
    GlyphTile tile{.glyph = glyph.glyph, .scale = style.rasterScale};
    Affine toPixels = style.rasterToPixels;
    toPixels.origin = style.toPixels.point(glyph.position);
    if (style.isAligned) {
        // The baseline lies between two rows of pixels. Sideways, the raster holds the fraction.
        const double steps = style.rasterScale.x <= largestWithFractions ? 4 : 1;
        const double x = std::round(toPixels.origin.x * steps) / steps;
        toPixels.origin = {std::floor(x), std::round(toPixels.origin.y)};
        tile.shift = static_cast<float>(x - toPixels.origin.x);
    }

    const Affine toScreen = Affine::of({0, 0}, 0, Float2(1 / pass.scale)) * toPixels;
    const QRect whole = tile.wholeGlyph();
    if (!toScreen.bounds(boundsOfArea(whole)).overlaps(pass.visible))
        return;
    for (int top = whole.top(); top <= whole.bottom(); top += GlyphTile::largestSide) {
        for (int left = whole.left(); left <= whole.right(); left += GlyphTile::largestSide) {
            tile.area = whole & QRect(left, top, GlyphTile::largestSide, GlyphTile::largestSide);
            addTile(tile, toScreen, style.color, pass);
        }
    }
}

void TextPainter::addTile(const GlyphTile& tile, const Affine& toScreen, Rgba8 color, const PaintPass& pass)
{
    const Bounds area = boundsOfArea(tile.area);
    if (!toScreen.bounds(area).overlaps(pass.visible))
        return;

    std::optional<Float2> inAtlas = m_atlas.find(tile);
    if (!inAtlas) {
        if (!m_atlas.hasRoomFor(tile)) {
            flush(pass);
            m_atlas.clear();
        }
        inAtlas = m_atlas.add(tile);
        ++pass.statistics.glyphsRasterized;
    }

    const Float2 size = area.max - area.min;
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (const Float2 offset : {Float2(0), Float2(size.x, 0), size, Float2(0, size.y)})
        m_vertices.push_back(
            {toScreen.point(area.min + offset), (*inAtlas + offset) / float{GlyphAtlas::side}, color});
    m_indices.insert(m_indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void TextPainter::flush(const PaintPass& pass)
{
    if (m_indices.empty())
        return;
    m_program.use(pass);
    m_atlas.bind();
    m_triangles.upload(m_vertices, m_indices);
    m_triangles.draw(0, m_indices.size());
    ++pass.statistics.drawCalls;
    m_vertices.clear();
    m_indices.clear();
}

} // namespace tidepool
