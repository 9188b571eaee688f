#pragma once

#include "core/runtime/draw/text_measurer.h"

#include <QPainterPath>

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

class QRawFont;

namespace tidepool {

/// One drawing of a font, in line heights from its place on the baseline, with y down.
struct Glyph {
    /// Not a QPainterPath, which fills its caches unguarded and so cannot be shared by threads.
    std::vector<QPainterPath::Element> outline;
    Bounds bounds;
};

struct PlacedGlyph {
    /// Lives as long as the program.
    const Glyph* glyph;
    /// In line heights from the upper left corner of the line's box.
    Float2 position;
};

struct ShapedLine {
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
};

/// Turns text into glyphs of the Inter typeface or, where that has none, of the system's fonts.
///
/// A line is shaped once for all sizes. The game's thread does that when it measures the line,
/// and the renderer then finds the same glyphs here. It needs a QGuiApplication.
class TextShaper final : public TextMeasurer {
public:
    /// A line is cut off after this many characters.
    static constexpr int longestLine = 8192;

    static TextShaper& shared();

    float lineWidth(std::string_view line, FontId font) const override { return shape(line, font)->width; }
    std::shared_ptr<const ShapedLine> shape(std::string_view line, FontId font) const;

private:
    using Lines = std::unordered_map<std::string, std::shared_ptr<const ShapedLine>>;

    TextShaper() = default;

    ShapedLine layOut(std::string_view line, FontId font) const;
    const Glyph& glyphOf(const QRawFont& font, const QString& fontName, quint32 index) const;
    std::shared_ptr<const ShapedLine> recall(const std::string& key) const;
    /// The caller holds the mutex.
    void remember(const std::string& key, std::shared_ptr<const ShapedLine> line) const;

    /// Guards the caches, and is not held while a line is laid out.
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<QString, quint32>, Glyph> m_glyphs;
    // When the recent lines grow too many they become the older ones, which are dropped.
    mutable Lines m_recentLines;
    mutable Lines m_olderLines;
    mutable std::size_t m_recentBytes = 0;
};

} // namespace tidepool
