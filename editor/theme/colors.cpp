#include "editor/theme/colors.h"

namespace tidepool {
namespace {

Theme themeOnShow = Theme::Dark;

/// `pick` is given each colour as it is in the dark theme, and in the light one.
template <class Pick>
Colors makeColors(Pick pick)
{
    return {
        .window = pick(0x13161b, 0xe4e8ee),
        .well = pick(0x171b21, 0xffffff),
        .panel = pick(0x1e232b, 0xf7f8fa),
        .raised = pick(0x29303a, 0xe9edf2),
        .hover = pick(0x323a46, 0xd9dfe7),
        .border = pick(0x39424f, 0xc2cad6),

        .text = pick(0xdfe4ec, 0x1b222c),
        .mutedText = pick(0xadb7c6, 0x434d5c),
        .faintText = pick(0x8d98a9, 0x5c6777),
        .disabled = pick(0x626c7c, 0x97a1af),

        .accent = pick(0x3fd0c0, 0x066d65),
        .accentHover = pick(0x69e0d3, 0x055a54),
        .faintAccent = pick(0x278278, 0x4d9e96),
        .onAccent = pick(0x07211f, 0xffffff),
        .selected = pick(0x22494e, 0xc9ebe6),
        .outline = pick(0xffffff, 0x10151c),

        .error = pick(0xfb7f8b, 0xb81f36),
        .warning = pick(0xf2c14e, 0x8a5700),
        .playing = pick(0x6fd98b, 0x17702f),
        .paused = pick(0xf2c14e, 0x8a5700),

        .reads = pick(0x7fd6a0, 0x176f3c),
        .writes = pick(0xff9a8a, 0xb03420),
        .matchEntity = pick(0x7db7ff, 0x1a5fc0),
        .localEntity = pick(0xc5a3ff, 0x7040c4),
        .singleton = pick(0xf2c14e, 0x8a5700),
        .axes = {pick(0xf8808a, 0xb81f36), pick(0x8fd67a, 0x2a7016), pick(0x7db7ff, 0x1a5fc0),
                 pick(0xc5a3ff, 0x7040c4)},
        .relationships = {pick(0xffb454, 0xb86a00), pick(0xff7eb6, 0xc9357c), pick(0x8fe06a, 0x3f8f1a),
                          pick(0xb892ff, 0x7a4ad6), pick(0x4fe0e0, 0x0a8a8a), pick(0xf5ec6e, 0x8c8300),
                          pick(0xff7a66, 0xcf412a), pick(0xd9c3a5, 0x8f7450)},

        .keyword = pick(0xff8fa3, 0xb5205a),
        .typeName = pick(0x6fdccf, 0x066d65),
        .call = pick(0x8fc1ff, 0x1a5fc0),
        .number = pick(0xf5b971, 0x9a4d00),
        .string = pick(0xb7dd85, 0x3b6e0c),
        .comment = pick(0x8793a6, 0x606b7c),
    };
}

Colors colorsOf(Theme theme)
{
    return makeColors([theme](QRgb dark, QRgb light) { return ThemeColor(theme, dark, light); });
}

} // namespace

ThemeColor::ThemeColor(Theme theme, QRgb dark, QRgb light)
    : QColor(theme == Theme::Dark ? dark : light), m_dark(dark), m_light(light)
{}

QColor ThemeColor::now() const
{
    return {themeOnShow == Theme::Dark ? m_dark : m_light};
}

Theme currentTheme()
{
    return themeOnShow;
}

void setCurrentTheme(Theme theme)
{
    themeOnShow = theme;
}

const Colors& colors()
{
    static const Colors dark = colorsOf(Theme::Dark);
    static const Colors light = colorsOf(Theme::Light);
    return themeOnShow == Theme::Dark ? dark : light;
}

const Colors& overlayColors()
{
    static const Colors fixed =
        makeColors([](QRgb dark, QRgb) { return ThemeColor(Theme::Dark, dark, dark); });
    return fixed;
}

} // namespace tidepool
