#include "editor/project/settings/game_settings.h"

#include "editor/widgets/wording.h"

#include <QUrl>

namespace tidepool {

QString settingsGroupOf(const std::filesystem::path& game)
{
    return "games/" + QString::fromLatin1(QUrl::toPercentEncoding(pathText(game)));
}

} // namespace tidepool
