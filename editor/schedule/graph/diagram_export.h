#pragma once

#include "editor/schedule/graph/diagram.h"

namespace tidepool {

enum class PictureFormat : std::uint8_t { Svg, Png };

/// The whole diagram, with its legend, as the bytes of a file. It needs fonts, but no display.
QByteArray pictureOf(const Diagram& diagram, const PlanCosts& costs, const QString& title,
                     PictureFormat format);

} // namespace tidepool
