#pragma once

#include "renderer/painting/text/text_shaper.h"

#include <QImage>
#include <QRect>

namespace tidepool {

/// A piece of a glyph at one size. Most glyphs are one piece. A huge one has many, and only those
/// in view are ever rasterized, so text stays sharp at any zoom.
struct GlyphTile {
    static constexpr int largestSide = 254;

    const Glyph* glyph = nullptr;
    /// Pixels to a line height, along each axis.
    Float2 scale{1, 1};
    /// The fraction of a pixel by which the glyph is moved to the right.
    float shift = 0;
    /// In pixels from the glyph's place on the baseline.
    QRect area;

    /// The area that all of the glyph's tiles share out.
    QRect wholeGlyph() const;
    /// The coverage of `area` and of a pixel all round it, which filtering reads.
    QImage rasterize() const;

    bool operator==(const GlyphTile&) const = default;
};

} // namespace tidepool
