#include "renderer/painting/text/text_shaper.h"

#include "core/base/utf8.h"

#include <QFont>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>

#include <algorithm>
#include <utility>

namespace tidepool {

namespace {

/// Lines are shaped this large, so that Qt's sixty-fourths of a pixel are fine enough for any size.
constexpr int shapingEm = 500;
constexpr float shapingLineHeight = shapingEm * 1.2F;

constexpr std::size_t recentLinesByteLimit = std::size_t{8} << 20;

/// Whether a character's form or place depends on its neighbours, as in Arabic and for accents.
bool needsShaping(QChar character)
{
    return character.isMark() || character.joiningType() != QChar::Joining_None;
}

QFont shapingFont(FontId id, const QString& text)
{
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(shapingEm);
    font.setBold(id == FontId::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Tide has no kerning or ligatures: a line is as wide as its parts.
    if (std::ranges::none_of(text, needsShaping))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

Glyph glyphFromPath(const QPainterPath& path)
{
    Glyph glyph;
    for (int i = 0; i < path.elementCount(); ++i) {
        QPainterPath::Element element = path.elementAt(i);
        element.x /= shapingLineHeight;
        element.y /= shapingLineHeight;
        glyph.outline.push_back(element);
        glyph.bounds.add(Float2(element.x, element.y));
    }
    return glyph;
}

} // namespace

TextShaper& TextShaper::shared()
{
    static TextShaper shaper;
    return shaper;
}

std::shared_ptr<const ShapedLine> TextShaper::shape(std::string_view line, FontId font) const
{
    if (line.size() > longestLine)
        line = line.substr(0, offsetOfCodePoint(line, longestLine));
    const std::string key = (font == FontId::Bold ? 'b' : 'r') + std::string(line);
    auto shaped = recall(key);
    if (!shaped) {
        shaped = std::make_shared<const ShapedLine>(layOut(line, font));
        const std::scoped_lock lock(m_mutex);
        remember(key, shaped);
    }
    return shaped;
}

std::shared_ptr<const ShapedLine> TextShaper::recall(const std::string& key) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto recent = m_recentLines.find(key); recent != m_recentLines.end())
        return recent->second;
    const auto older = m_olderLines.extract(key);
    if (!older)
        return nullptr;
    remember(key, older.mapped());
    return older.mapped();
}

void TextShaper::remember(const std::string& key, std::shared_ptr<const ShapedLine> line) const
{
    if (m_recentBytes > recentLinesByteLimit) {
        m_olderLines = std::exchange(m_recentLines, {});
        m_recentBytes = 0;
    }
    m_recentBytes += sizeof(Lines::value_type) + sizeof(ShapedLine) + key.size() +
                     line->glyphs.size() * sizeof(PlacedGlyph);
    m_recentLines.emplace(key, std::move(line));
}

ShapedLine TextShaper::layOut(std::string_view line, FontId font) const
{
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setUseDesignMetrics(true);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTabStopDistance(shapingLineHeight * 2);

    const QString text = QString::fromUtf8(line.data(), std::ssize(line));
    QTextLayout layout(text, shapingFont(font, text));
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();

    // Capitals sit in the middle of the line, whatever fonts fill in for other characters.
    const double baseline = (shapingLineHeight + QFontMetricsF(layout.font()).capHeight()) / 2;
    const QPointF offset(0, baseline - laidOut.ascent());

    ShapedLine shaped{.width = static_cast<float>(laidOut.naturalTextWidth()) / shapingLineHeight};
    for (const QGlyphRun& run : laidOut.glyphRuns()) {
        const QRawFont runFont = run.rawFont();
        const QString fontName =
            runFont.familyName() + u'/' + runFont.styleName() + u'/' + QString::number(runFont.weight());
        const QList<quint32> indices = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        for (qsizetype i = 0; i < indices.size(); ++i) {
            const Glyph& glyph = glyphOf(runFont, fontName, indices[i]);
            const QPointF position = (positions[i] + offset) / shapingLineHeight;
            if (!glyph.bounds.isEmpty())
                shaped.glyphs.push_back({&glyph, Float2(position.x(), position.y())});
        }
    }
    return shaped;
}

const Glyph& TextShaper::glyphOf(const QRawFont& font, const QString& fontName, quint32 index) const
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_glyphs.try_emplace({fontName, index});
    if (isNew)
        entry->second = glyphFromPath(font.pathForGlyph(index));
    return entry->second;
}

} // namespace tidepool
