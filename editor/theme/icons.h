#pragma once

#include "editor/theme/colors.h"

#include <QIcon>

namespace tidepool {

/// One of the Bootstrap icons that editor/CMakeLists.txt lists, sharp at any size. It follows the theme.
QIcon icon(const QString& name, const ThemeColor& tint = colors().mutedText);

QIcon applicationIcon();

} // namespace tidepool
