#include "renderer/painting/text/glyph_atlas.h"

#include <QHashFunctions>

#include <algorithm>
#include <cassert>

namespace tidepool {

namespace {

/// With the tile's rim. Heights are rounded up, so that similar glyphs share a shelf.
QSize roomFor(const GlyphTile& tile)
{
    return {tile.area.width() + 2, (tile.area.height() + 2 + 7) / 8 * 8};
}

} // namespace

std::size_t GlyphAtlas::TileHash::operator()(const GlyphTile& tile) const
{
    return qHashMulti(0, tile.glyph, tile.scale.x, tile.scale.y, tile.shift, tile.area.x(), tile.area.y());
}

std::optional<Float2> GlyphAtlas::find(const GlyphTile& tile) const
{
    const auto found = m_places.find(tile);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

std::size_t GlyphAtlas::shelfFor(const GlyphTile& tile) const
{
    const QSize room = roomFor(tile);
    const auto found = std::ranges::find_if(m_shelves, [&](const Shelf& shelf) {
        return shelf.height == room.height() && shelf.filledWidth + room.width() <= side;
    });
    return static_cast<std::size_t>(found - m_shelves.begin());
}

bool GlyphAtlas::hasRoomFor(const GlyphTile& tile) const
{
    return shelfFor(tile) < m_shelves.size() || filledHeight() + roomFor(tile).height() <= side;
}

Float2 GlyphAtlas::add(const GlyphTile& tile)
{
    assert(hasRoomFor(tile));
    const std::size_t index = shelfFor(tile);
    if (index == m_shelves.size())
        m_shelves.push_back({filledHeight(), roomFor(tile).height()});
    Shelf& shelf = m_shelves[index];

    const QImage image = tile.rasterize();
    bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf.filledWidth, shelf.top, image.width(), image.height(), GL_RED,
                    GL_UNSIGNED_BYTE, image.constBits());
    const Float2 place(shelf.filledWidth + 1, shelf.top + 1);
    shelf.filledWidth += image.width();
    m_places.emplace(tile, place);
    return place;
}

void GlyphAtlas::clear()
{
    m_shelves.clear();
    m_places.clear();
}

void GlyphAtlas::bind()
{
    if (m_texture) {
        glBindTexture(GL_TEXTURE_2D, m_texture->name());
        return;
    }
    glBindTexture(GL_TEXTURE_2D, m_texture.emplace().name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    setSampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
}

} // namespace tidepool
