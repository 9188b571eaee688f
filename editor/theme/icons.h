#pragma once

#include "editor/theme/colors.h"

#include <QIcon>

namespace tidepool {

/// One of the Bootstrap icons that editor/CMakeLists.txt lists, sharp at any size.
QIcon icon(const QString& name, const QColor& tint = colors().mutedText);

QIcon applicationIcon();

} // namespace tidepool
