#pragma once

#include "renderer/painting/gl/gl.h"
#include "renderer/painting/text/glyph_tile.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace tidepool {

/// One texture that holds the glyph tiles in use, packed on shelves.
///
/// Nothing leaves it alone. When it is full, its user paints what it has gathered and clears it.
class GlyphAtlas {
public:
    static constexpr int side = 2048;

    /// Where the tile's area starts, in the atlas's pixels.
    std::optional<Float2> find(const GlyphTile& tile) const;
    bool hasRoomFor(const GlyphTile& tile) const;
    /// Rasterizes the tile. There must be room for it.
    Float2 add(const GlyphTile& tile);
    void clear();

    void bind();

private:
    /// A row of tiles of about one height.
    struct Shelf {
        int top = 0;
        int height = 0;
        int filledWidth = 0;
    };

    struct TileHash {
        std::size_t operator()(const GlyphTile& tile) const;
    };

    /// An index into the shelves, or their count if the tile needs a new one.
    std::size_t shelfFor(const GlyphTile& tile) const;
    int filledHeight() const
    {
        return m_shelves.empty() ? 0 : m_shelves.back().top + m_shelves.back().height;
    }

    /// Made on first use.
    std::optional<GlTexture> m_texture;
    std::vector<Shelf> m_shelves;
    std::unordered_map<GlyphTile, Float2, TileHash> m_places;
};

} // namespace tidepool
