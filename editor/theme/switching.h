#pragma once

#include "editor/theme/colors.h"

#include <QObject>
#include <QVariant>

namespace tidepool {

/// Restyles the whole application at once, and remembers the choice for applyTheme().
void switchTheme(Theme theme);
/// Dark, unless another has been chosen.
Theme storedTheme();

/// Speaks to the few that must build something again, such as rich text with colours in it.
class ThemeNews final : public QObject {
    Q_OBJECT

public:
    static ThemeNews* instance();

signals:
    void changed();
};

/// For an item's Qt::ForegroundRole. Unlike a QBrush, it follows the theme.
QVariant themedBrush(const ThemeColor& color);

} // namespace tidepool
