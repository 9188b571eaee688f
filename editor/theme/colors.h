#pragma once

#include <QColor>

#include <array>

namespace tidepool {

enum class Theme { Dark, Light };

/// A colour of one theme that also knows itself in the other. What outlives a paint keeps this, and not a
/// plain QColor, so that it can follow a change of theme.
class ThemeColor : public QColor {
public:
    ThemeColor() = default;
    ThemeColor(Theme theme, QRgb dark, QRgb light);

    /// In the theme that is on show.
    QColor now() const;

private:
    QRgb m_dark = 0;
    QRgb m_light = 0;
};

/// Every colour of the editor, named for its job. Nothing else spells a colour out.
struct Colors {
    // Surfaces, from the back to the front.
    ThemeColor window;
    ThemeColor well; ///< Sunk into a panel: fields, the graph, the code.
    ThemeColor panel;
    ThemeColor raised;
    ThemeColor hover;
    ThemeColor border;

    ThemeColor text;
    ThemeColor mutedText;
    ThemeColor faintText;
    ThemeColor disabled; ///< Text and icons that are switched off.

    ThemeColor accent;
    ThemeColor accentHover;
    ThemeColor faintAccent;
    ThemeColor onAccent;
    ThemeColor selected;
    ThemeColor outline; ///< Around what is selected in a drawing.

    ThemeColor error;
    ThemeColor warning;
    ThemeColor playing;
    ThemeColor paused;

    ThemeColor reads;
    ThemeColor writes;
    ThemeColor matchEntity;
    ThemeColor localEntity;
    ThemeColor singleton;
    /// X, Y, Z and W.
    std::array<ThemeColor, 4> axes;
    /// For arrows. None is like `matchEntity`, which is that of references.
    std::array<ThemeColor, 8> relationships;

    ThemeColor keyword;
    ThemeColor typeName;
    ThemeColor call;
    ThemeColor number;
    ThemeColor string;
    ThemeColor comment;
};

Theme currentTheme();
/// Changes only what colors() answers. The editor as a whole follows switchTheme().
void setCurrentTheme(Theme theme);

const Colors& colors();
/// For what is drawn over a game's picture, which no theme changes: light lines with dark rims.
const Colors& overlayColors();

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace tidepool
