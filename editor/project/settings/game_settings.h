#pragma once

#include <QString>

#include <filesystem>

namespace tidepool {

/// Where in QSettings the editor keeps what it remembers of one game, such as its camera.
QString settingsGroupOf(const std::filesystem::path& game);

} // namespace tidepool
