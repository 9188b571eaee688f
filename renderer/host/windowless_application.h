#pragma once

#include <QGuiApplication>

#include <memory>

namespace tidepool {

/// Fonts need a QGuiApplication; this one needs no display. Null if the program has one already.
std::unique_ptr<QGuiApplication> makeWindowlessApplication();

} // namespace tidepool
