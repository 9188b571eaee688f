#include "editor/theme/switching.h"

#include "editor/theme/style_colors.h"

#include <QBrush>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto themeKey = "theme";

} // namespace

void switchTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
    if (theme == currentTheme())
        return;
    applyColors(theme);
    emit ThemeNews::instance() -> changed();
}

Theme storedTheme()
{
    return QSettings().value(themeKey).toString() == "light" ? Theme::Light : Theme::Dark;
}

ThemeNews* ThemeNews::instance()
{
    static ThemeNews news;
    return &news;
}

QVariant themedBrush(const ThemeColor& color)
{
    // A view converts the value each time it paints.
    [[maybe_unused]] static const bool isRegistered = QMetaType::registerConverter<ThemeColor, QBrush>(
        [](const ThemeColor& each) { return QBrush(each.now()); });
    return QVariant::fromValue(color);
}

} // namespace tidepool
