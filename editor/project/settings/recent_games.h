#pragma once

#include <QStringList>

namespace tidepool {

/// The paths of the games opened lately that still exist, the latest first.
QStringList recentGames();
void rememberGame(const QString& path);
void forgetGame(const QString& path);

} // namespace tidepool
