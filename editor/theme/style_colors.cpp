#include "editor/theme/style_colors.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace tidepool {
namespace {

QPalette themePalette()
{
    const Colors& c = colors();
    QPalette palette(c.raised, c.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.disabled);
    }
    palette.setColor(QPalette::Base, c.well);
    palette.setColor(QPalette::AlternateBase, c.panel);
    palette.setColor(QPalette::ToolTipBase, c.raised);
    palette.setColor(QPalette::Highlight, c.selected);
    palette.setColor(QPalette::PlaceholderText, c.faintText);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString themeStyleSheet()
{
    const Colors& c = colors();
    const std::pair<const char*, QColor> tokens[] = {
        {"window", c.window},
        {"well", c.well},
        {"panel", c.panel},
        {"raised", c.raised},
        {"hover", c.hover},
        {"border", c.border},
        {"text", c.text},
        {"mutedText", c.mutedText},
        {"faintText", c.faintText},
        {"disabled", c.disabled},
        {"accent", c.accent},
        {"onAccent", c.onAccent},
        {"accentHover", c.accentHover},
        {"selected", c.selected},
        {"error", c.error},
        {"playing", c.playing},
        {"paused", c.paused},
        {"number", c.number},
        {"overlayText", overlayColors().mutedText},
        {"errorWash", withAlpha(c.error, 36)},
        {"pausedWash", withAlpha(c.paused, 36)},
        {"playingWash", withAlpha(c.playing, 36)},
    };
    QFile file(":/theme/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : tokens)
        sheet.replace(QString("$(%1)").arg(name), color.name(QColor::HexArgb));
    return sheet;
}

} // namespace

void applyColors(Theme theme)
{
    setCurrentTheme(theme);
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(themeStyleSheet());
}

} // namespace tidepool
