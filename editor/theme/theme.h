#pragma once

#include <QFont>

class QWidget;

namespace tidepool {

/// Gives the whole application its style, palette, font and icon.
void applyTheme();

QFont interfaceFont(int pixels = 13, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels = 13);

/// Chooses one of the looks that theme.qss selects by `[look="..."]`.
void setLook(QWidget* widget, const char* look);

} // namespace tidepool
