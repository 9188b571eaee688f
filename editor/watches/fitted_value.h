#pragma once

#include <QFontMetrics>

namespace tidepool {

/// A printed value in no more than `width` pixels. Its numbers lose decimals before it loses its end, since a
/// number that is cut off reads as another number.
QString fittedValue(const QString& value, const QFontMetrics& metrics, int width);

} // namespace tidepool
