#include "editor/project/settings/recent_games.h"

#include <QFileInfo>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto recentGamesKey = "recentGames";
constexpr qsizetype mostRecentGames = 12;

QStringList storedGames()
{
    return QSettings().value(recentGamesKey).toStringList();
}

} // namespace

QStringList recentGames()
{
    // Missing games stay stored: their drive may only be unplugged.
    QStringList games = storedGames();
    games.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return games;
}

void rememberGame(const QString& path)
{
    QStringList games = storedGames();
    games.removeAll(path);
    games.prepend(path);
    QSettings().setValue(recentGamesKey, games.mid(0, mostRecentGames));
}

void forgetGame(const QString& path)
{
    QStringList games = storedGames();
    games.removeAll(path);
    QSettings().setValue(recentGamesKey, games);
}

} // namespace tidepool
