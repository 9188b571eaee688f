#include "editor/project/settings/c_permission.h"

#include "editor/widgets/wording.h"

#include <QFileInfo>
#include <QSettings>

namespace tidepool {
namespace {

// Plain lists of paths, so that a user can read them and take an answer back.
constexpr auto cAllowedKey = "c/allowed";
constexpr auto cDeniedKey = "c/denied";

QString permissionKeyOf(const std::filesystem::path& game)
{
    return QFileInfo(pathText(game)).canonicalFilePath();
}

} // namespace

CPermission cPermissionOf(const std::filesystem::path& game)
{
    const QSettings settings;
    const QString path = permissionKeyOf(game);
    const auto isListedIn = [&](const char* key) {
        return !path.isEmpty() && settings.value(key).toStringList().contains(path);
    };
    if (isListedIn(cDeniedKey))
        return CPermission::Denied;
    return isListedIn(cAllowedKey) ? CPermission::Granted : CPermission::Unasked;
}

void rememberCPermission(const std::filesystem::path& game, bool isGranted)
{
    QSettings settings;
    const QString path = permissionKeyOf(game);
    const auto setListed = [&](const char* key, bool isListed) {
        QStringList games = settings.value(key).toStringList();
        games.removeAll(path);
        if (isListed && !path.isEmpty())
            games << path;
        games.isEmpty() ? settings.remove(key) : settings.setValue(key, games);
    };
    setListed(cAllowedKey, isGranted);
    setListed(cDeniedKey, !isGranted);
}

} // namespace tidepool
