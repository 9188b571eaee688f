#pragma once

#include "editor/theme/colors.h"

#include <QPainterPath>

#include <cstdint>

class QPainter;

namespace tidepool {

/// Each has a line and a head of its own, so that colour only repeats what the shape says.
enum class WaitKind : std::uint8_t { BothWrite, ReadAndWrite, AnyEntity, Spawns, Requested, Phase };

/// For the legend.
QString nameOf(WaitKind kind);
ThemeColor colorOf(WaitKind kind);

/// Draws an arrow of that kind along `path`, with `weight` times the usual width.
/// A hairline is many times quicker to draw.
void paintWait(QPainter& painter, const QPainterPath& path, WaitKind kind, const QColor& color, double weight,
               bool isHairline = false);
/// The broad stripe under an arrow of the critical path.
void paintCriticalStripe(QPainter& painter, const QPainterPath& path, double weight);

} // namespace tidepool
